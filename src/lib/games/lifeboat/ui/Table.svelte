<script lang="ts">
  import type { Play } from '../../../game-kit/game-ui';
  import { callOf } from '../calls';
  import type { Lifeboat } from '../types';
  import Calls from './real/Calls.svelte';
  import Count from './real/Count.svelte';
  import Voyage from './Voyage.svelte';

  const { play }: { play: Play<Lifeboat> } = $props();
  const { view } = $derived(play.snapshot);
  const call = $derived(callOf(view, play.cue.kind === 'pause' ? play.cue.pause : undefined));
</script>

<div class={{ real: view.rules.realCandies }}>
  {#if !view.rules.realCandies}
    <Voyage {play} />
  {:else if call}
    <Calls {play} {call} />
  {:else}
    <Count {play} />
  {/if}
</div>

<style>
  div {
    --scene-least: 180px;
    /* The news runs to one line or two, and the scene should not jump between them. */
    --text-lines: 2;
    display: contents;
  }

  .real {
    --scene-least: 190px;
    --text-lines: 3;
  }
</style>
