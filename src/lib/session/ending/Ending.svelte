<script lang="ts">
  import type { GameUi } from '../../game-kit/game-ui';
  import SceneLayout from '../../game-kit/SceneLayout.svelte';
  import type { CatalogEntry } from '../../games/catalog';
  import { t } from '../../language/messages.svelte';
  import { snapshotFor } from '../../runner/match';
  import type { Panel } from '../panels/panel';
  import type { Session } from '../session.svelte';
  import Replay from './Replay.svelte';
  import Result from './Result.svelte';

  const {
    session,
    ui,
    entry,
    onopen,
  }: { session: Session; ui: GameUi; entry: CatalogEntry; onopen(panel: Panel): void } = $props();
  const { names } = $derived(session);
  const snapshot = $derived(snapshotFor(session.match, 'all'));
  const revealSteps = $derived(ui.ending?.revealSteps(snapshot, names) ?? []);
  const step = $derived(session.match.progress.endingStage);
  const hasReplay = $derived.by(() => {
    const { module, state } = session.match;
    return ui.replay && !ui.report(snapshot, names, module.game.outcome(state)!).hasNoReplay;
  });
  let isReplaying = $state(false);

  function goTo(next: number): void {
    session.setRevealStep(next < revealSteps.length ? next : 'done');
  }

  function reveal(): void {
    goTo(0);
  }

  /** The replay runs on into the reveal, which is all that a game with no replay has to show. */
  function watchAgain(): void {
    if (hasReplay) isReplaying = true;
    else reveal();
  }

  // Only once the reveal is up, so that the result does not flash between the two.
  $effect(() => {
    if (step !== 'done' && step < revealSteps.length) isReplaying = false;
  });
</script>

{#if ui.ending && step !== 'done' && step < revealSteps.length}
  {const { Reveal } = $derived(ui.ending)}
  <SceneLayout caption={revealSteps[step]}>
    {#snippet scene()}<Reveal {snapshot} {names} {step} />{/snippet}
    {#snippet actions()}
      {#if step < revealSteps.length - 1}
        <button class="button big skip" onclick={() => goTo(revealSteps.length)}>
          {t('reveal.skip')}
        </button>
      {/if}
      <button class="button primary big" onclick={() => goTo(step + 1)}>
        {revealSteps[step].next}
      </button>
    {/snippet}
  </SceneLayout>
{:else if isReplaying}
  <Replay {session} {ui} onclose={() => (isReplaying = false)} onend={ui.ending && reveal} />
{:else}
  <!-- A corrected count may have another winner, so the result starts again from its top. -->
  {#key session.match.state}<Result
      {session}
      {ui}
      {entry}
      {onopen}
      onwatch={hasReplay || ui.ending ? watchAgain : undefined}
    />{/key}
{/if}

<style>
  .button.skip {
    flex: none;
  }
</style>
