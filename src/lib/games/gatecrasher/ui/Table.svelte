<script lang="ts">
  import Confirm from '../../../components/controls/Confirm.svelte';
  import type { Seat } from '../../../engine/game';
  import { getPacing } from '../../../game-kit/context';
  import Countdown from '../../../game-kit/Countdown.svelte';
  import type { Play } from '../../../game-kit/game-ui';
  import GoOn from '../../../game-kit/GoOn.svelte';
  import TableLayout from '../../../game-kit/TableLayout.svelte';
  import { listSeats } from '../../../language/format';
  import { t } from '../../../language/messages.svelte';
  import Rich from '../../../language/Rich.svelte';
  import { extendTimer } from '../../../runner/timer';
  import { guestsOf } from '../deal';
  import type { Gatecrasher, Move } from '../types';
  import { caption, momentAt } from './caption';
  import ScrapButton from './ScrapButton.svelte';
  import Clock from './street/Clock.svelte';
  import Street from './street/Street.svelte';
  import { tableauAt } from './street/tableau';

  const MORE_SECONDS = 30;

  const { play }: { play: Play<Gatecrasher> } = $props();
  const { snapshot, names, cue } = $derived(play);
  const { view, players } = $derived(snapshot);
  const deal = $derived(view.deal!);
  const moment = $derived(momentAt(play));
  const step = $derived(cue.kind === 'table' ? view.phase : null);
  const pacing = getPacing();

  const question = $derived(`${view.deal?.number} ${step}`);
  /** Whom the table has tapped, until the question changes. */
  let picked: Seat[] = $derived.by(() => {
    void question;
    return [];
  });
  /** Those whose throwing out waits for a yes. */
  let accused: Seat[] | null = $derived.by(() => {
    void question;
    return null;
  });

  const tableau = $derived.by(() => {
    const shown = tableauAt(moment, view, cue.kind === 'pause' ? cue.pause.seat : undefined);
    const parts = shown.parts.map((part) =>
      picked.includes(part.seat) ? { ...part, isPicked: true } : part,
    );
    return { ...shown, parts };
  });
  const pick = $derived.by(() => {
    if (step !== 'accuse' && step !== 'spot') return undefined;
    const seats = step === 'spot' ? guestsOf(deal) : deal.playing;
    return { label: caption(play).title, seats, onpick };
  });

  function onpick(seat: Seat): void {
    if (picked.includes(seat)) picked = picked.filter((one) => one !== seat);
    else if (step === 'accuse' && picked.length + 1 === deal.crasherCount)
      accused = [...picked, seat];
    else picked = [...picked, seat];
  }

  const enter = (move: Move): void => play.submit({ moves: [move] });
</script>

{#snippet clock()}
  {#if pacing.talkClock}
    <Clock timer={pacing.talkClock.timer} onchange={pacing.talkClock.onchange} />
  {:else}
    <div class="count"><Countdown /></div>
  {/if}
{/snippet}

<div class="gate">
  <TableLayout {play}>
    {#snippet scene()}
      <Street
        {tableau}
        {players}
        {pick}
        clock={pacing.talkClock || moment === 'count' ? clock : undefined}
      />
    {/snippet}

    {#snippet actions()}
      {#if view.phase === 'accuse'}
        <ScrapButton label={t('gatecrasher.scrap.button')} submit={play.submit} />
      {/if}
      {#if pacing.talkClock}
        {const { timer, onchange } = $derived(pacing.talkClock)}
        <button
          class="button more"
          onclick={() => onchange(extendTimer(timer, MORE_SECONDS, Date.now()))}
        >
          <Rich id="timer.extend" values={{ seconds: MORE_SECONDS }} />
        </button>
      {/if}
      {#if cue.kind === 'pause'}
        <GoOn label={t('gatecrasher.go', { moment })} onclick={play.resume} />
      {:else if step === 'accuse'}
        <button
          class={['button big', { primary: picked.length > 0 }]}
          data-meaning={picked.length}
          onclick={() => (accused = picked)}
        >
          {t('gatecrasher.accuse.done', { count: picked.length })}
        </button>
      {:else if step === 'spot'}
        <button class="button primary big" onclick={() => enter({ type: 'spot', players: picked })}>
          {t('gatecrasher.spot.done', { count: picked.length })}
        </button>
      {/if}
    {/snippet}

    {#if step === 'guess'}
      <div class="row" role="group" aria-label={t('gatecrasher.guess.group')}>
        {#each [false, true] as right (right)}
          <button class="button big grow" onclick={() => enter({ type: 'guess', right })}>
            {t('gatecrasher.guess.answer', { right })}
          </button>
        {/each}
      </div>
    {/if}
  </TableLayout>
</div>

{#if accused}
  {const seats = $derived(accused)}
  <Confirm
    title={t('gatecrasher.accuse.confirm', { count: seats.length, names: listSeats(seats, names) })}
    yes={t('gatecrasher.accuse.yes')}
    onyes={() => enter({ type: 'accuse', accused: seats })}
    onclose={() => (accused = null)}
  >
    <p>{t('gatecrasher.accuse.warning')}</p>
  </Confirm>
{/if}

<style>
  .gate {
    /* The street should not jump as the host's lines grow and shrink. */
    --text-lines: 2;
    --scene-least: 170px;
    height: 100%;
  }

  .count {
    --clearing: 50cqw;
    display: grid;
    place-items: center;
    height: 60cqh;
  }

  .count :global(p.counting) {
    font-size: 60cqh;
  }

  .gate .button.more {
    flex: none;
    padding: 0 var(--s2);
  }
</style>
