<script lang="ts">
  import type { StepProps } from '../../../game-kit/game-ui';
  import type { Gatecrasher } from '../types';
  import { lessons } from './opening';
  import Street from './street/Street.svelte';

  const { snapshot, names, step }: StepProps<Gatecrasher> = $props();
</script>

<Street tableau={lessons(snapshot, names)[step].tableau} players={snapshot.players} />
