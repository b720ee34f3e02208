<script lang="ts">
  import type { StepProps } from '../../../../game-kit/game-ui';
  import type { Lifeboat } from '../../types';
  import Sea from '../sea/Sea.svelte';
  import Landfall from './Landfall.svelte';
  import { guessingBoard, stagesOf } from './stages';

  const { snapshot, step }: StepProps<Lifeboat> = $props();
  const { view, players } = $derived(snapshot);
  const stage = $derived(stagesOf(view)[step]);
</script>

{#if 'color' in stage}
  <Sea board={guessingBoard(view, stage.color, stage.known)} {players} />
{:else}
  <Landfall {view} {players} stage={stage.kind} />
{/if}
