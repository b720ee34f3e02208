<script lang="ts">
  import { getPacing } from '../../../game-kit/context';
  import type { Play } from '../../../game-kit/game-ui';
  import GoOn from '../../../game-kit/GoOn.svelte';
  import TableLayout from '../../../game-kit/TableLayout.svelte';
  import { t } from '../../../language/messages.svelte';
  import type { Color } from '../candies';
  import {
    argumentSeconds,
    blankProposal,
    confirm,
    type Fate,
    isArgued,
    nextFate,
    object,
    proposalOf,
    propose,
    waterLeft,
    withdraw,
    pickCandy,
  } from '../proposal';
  import { quotas } from '../rules';
  import type { Lifeboat } from '../types';
  import { boardOf } from './sea/board';
  import { recapOf } from './caption';
  import Deep from './sea/Deep.svelte';
  import Moon from './sea/Moon.svelte';
  import Sea from './sea/Sea.svelte';

  const { play }: { play: Play<Lifeboat> } = $props();
  const pacing = getPacing();
  const { snapshot, cue } = $derived(play);
  const { view, waiting, players, options } = $derived(snapshot);
  const board = $derived(boardOf(snapshot, cue));
  const recap = $derived(recapOf(play));
  const proposal = $derived(proposalOf(snapshot));
  const quota = $derived(quotas(view));
  const isDebate = $derived(isArgued(snapshot));

  const onward = $derived.by(() => {
    if (cue.kind === 'pause') return cue.pause.type as 'loss' | 'forced' | 'count';
    if (waiting.kind !== 'chance') return null;
    return view.phase === 'work' ? 'workers' : 'misfortune';
  });

  /** The round in which the table chose to begin with those that it leaves behind. */
  let backwardsIn: number | null = $state(null);
  const filling = $derived(
    backwardsIn === view.round && proposal.drowned.length < quota.drowned
      ? 'drowned'
      : nextFate(view, proposal),
  );

  const note = $derived.by(() => {
    if (!isDebate) return undefined;
    if (pacing.isTimeUp) return t('lifeboat.note.time-up');
    if (!filling) return undefined;
    const tally = { done: proposal[filling].length, quota: quota[filling] };
    return filling === 'rescued'
      ? t('lifeboat.note.rescued', tally)
      : t('lifeboat.note.drowned', { ...tally, isGentle: options.isGentle });
  });

  // Candies are counted out faster than they are saved, so each tap builds on the latest proposal.
  function addToProposal(color: Color, fate: Fate): void {
    play.editDraft((latest) => {
      const soFar = proposalOf(latest);
      const hasRoom = soFar[fate].length < quota[fate] && waterLeft(view, soFar)[color] > 0;
      return hasRoom ? propose(view, soFar, color, fate) : null;
    });
  }

  function putBack(color: Color, fate: Fate): void {
    play.editDraft((latest) => withdraw(proposalOf(latest), fate, color));
  }

  function pick(color: Color): void {
    if (isDebate && filling) addToProposal(color, filling);
    else if (typeof board.turn === 'number') play.submit(pickCandy(snapshot, board.turn, color));
  }
</script>

{#snippet clock()}
  {#if pacing.talkClock}
    <Moon
      timer={pacing.talkClock.timer}
      onchange={pacing.talkClock.onchange}
      seconds={argumentSeconds(view)}
    />
  {/if}
{/snippet}

<TableLayout {play} {note}>
  {#snippet scene()}
    <div data-meaning={isDebate && filling}>
      <Sea
        {board}
        {players}
        clock={pacing.talkClock ? clock : undefined}
        onpick={pick}
        onputback={(color) => putBack(color, 'rescued')}
        onobject={(seat) => play.submit(object(proposal, seat))}
      >
        {#if isDebate && quota.drowned > 0}
          <Deep
            candies={proposal.drowned}
            quota={quota.drowned}
            isFilling={filling === 'drowned'}
            isGentle={options.isGentle}
            ontoggle={() => (backwardsIn = filling === 'drowned' ? null : view.round)}
            onputback={(color) => putBack(color, 'drowned')}
          />
        {/if}
      </Sea>
    </div>
  {/snippet}

  {#if recap}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <p class="muted" tabindex="0">{recap}</p>
  {/if}

  {#snippet actions()}
    {#if onward}
      <GoOn
        label={t(`lifeboat.button.${onward}`)}
        onclick={cue.kind === 'pause' ? play.resume : play.roll}
      />
    {:else if isDebate}
      <button class="button" onclick={() => play.submit({ draft: blankProposal(view, true) })}>
        {t('lifeboat.button.disagree')}
      </button>
      <button
        class="button primary big"
        disabled={filling !== null}
        onclick={() => play.submit(confirm(proposal))}
      >
        {t('lifeboat.button.agree')}
      </button>
    {/if}
  {/snippet}
</TableLayout>

<style>
  div {
    height: 100%;
  }

  p {
    padding: 0 var(--s1);
    line-height: 1.25;
    white-space: pre-line;
  }
</style>
