<script lang="ts">
  import { playSound } from '../../device/sound';
  import type { CatalogEntry } from '../../games/catalog';
  import Stage from '../../table/Stage.svelte';
  import type { GameUi } from '../game-ui';
  import type { Session } from '../session.svelte';
  import Replay from './Replay.svelte';
  import Result from './Result.svelte';

  const { session, ui, entry }: { session: Session; ui: GameUi; entry: CatalogEntry } = $props();
  const { moment, names } = $derived(session);
  const stages = $derived(ui.ending?.stages(moment, names) ?? []);
  const stage = $derived(session.match.progress.endingStage);
  let isReplaying = $state(false);

  function goTo(next: number): void {
    playSound('reveal');
    session.setEndingStage(next < stages.length ? next : 'done');
  }
</script>

{#if ui.ending && stage !== 'done' && stage < stages.length}
  {const { title, text, next } = $derived(stages[stage])}
  {const { Reveal } = $derived(ui.ending)}
  <Stage {title} {text}>
    {#snippet scene()}<Reveal {moment} {names} {stage} />{/snippet}
    {#snippet actions()}
      <button class="button big skip" onclick={() => goTo(stages.length)}>Skip</button>
      <button class="button primary big" onclick={() => goTo(stage + 1)}>{next}</button>
    {/snippet}
  </Stage>
{:else if isReplaying}
  <Replay {session} {ui} onclose={() => (isReplaying = false)} />
{:else}
  <Result {session} {ui} {entry} onreplay={() => (isReplaying = true)} />
{/if}

<style>
  .button.skip {
    flex: none;
  }
</style>
