<script lang="ts">
  import { flushSync, onMount } from 'svelte';
  import Icon from '../../components/controls/Icon.svelte';
  import Character from '../../components/players/Character.svelte';
  import ScoreTable from '../../components/scores/ScoreTable.svelte';
  import StandingsChart from '../../components/scores/StandingsChart.svelte';
  import UpdateOffer from '../../components/UpdateOffer.svelte';
  import { datedName, shareOrDownload } from '../../device/files/download';
  import { link } from '../../device/links';
  import { playersIn } from '../../engine/pairs';
  import { isSolo } from '../../engine/people';
  import type { GameUi } from '../../game-kit/game-ui';
  import type { CatalogEntry } from '../../games/catalog';
  import { titleOf } from '../../games/listing';
  import { announceWinners, formatDay, listSeats, sentences } from '../../language/format';
  import { t } from '../../language/messages.svelte';
  import { givesPoints } from '../../players/placing';
  import { drawResult } from '../../records/picture';
  import { hasEndedEarly } from '../../runner/early-end';
  import { seriesOf, snapshotFor } from '../../runner/match';
  import { placesOf } from '../../runner/places';
  import { runningEvening } from '../../storage/evenings';
  import { unsaved } from '../../storage/unsaved';
  import type { Panel } from '../panels/panel';
  import TypedValues from '../panels/TypedValues.svelte';
  import type { Session } from '../session.svelte';
  import { startGame } from '../start';
  import Keepsakes from './Keepsakes.svelte';

  interface Props {
    session: Session;
    ui: GameUi;
    entry: CatalogEntry;
    onopen(panel: Panel): void;
    /** Absent for a game that has nothing to show again. */
    onwatch?(): void;
  }

  const { session, ui, entry, onopen, onwatch }: Props = $props();
  const { match, names } = $derived(session);
  const snapshot = $derived(snapshotFor(match, 'all'));
  const outcome = $derived(match.module.game.outcome(match.state)!);
  const report = $derived(ui.report(snapshot, names, outcome));
  const places = $derived(placesOf(match, outcome));
  const hasPoints = $derived(givesPoints({ ...match, summary: { outcome, places } }));
  const verdict = $derived(
    sentences([
      hasEndedEarly(match) && t('result.ended-early'),
      report.verdict,
      places.bySeat.length === 0 && !isSolo(match) && t('result.no-points'),
      places.isApart && t('result.apart'),
    ]),
  );
  const headline = $derived(announceWinners(outcome.winners, names, entry.seats.noun));
  const title = $derived(seriesOf(match)?.title ?? titleOf(entry.id));
  const date = $derived(formatDay(session.record.updatedAt));

  let page: HTMLElement;
  let podium: HTMLElement;
  let isPrinting = $state(false);
  let isStarting = $state(false);
  let isEveningOn = $state(false);
  const hasStandings = $derived(hasPoints || isEveningOn);
  const leadsOn = $derived(hasStandings || !isSolo(match));

  onMount(async () => {
    if (!hasPoints) isEveningOn = Boolean(await runningEvening());
  });

  async function share(): Promise<void> {
    const card = {
      title,
      date,
      headline,
      verdict,
      lines: report.lines,
      players: snapshot.players,
      outcome,
      figures: [...podium.querySelectorAll('svg')],
    };
    await shareOrDownload(datedName(entry.id, 'png'), await drawResult(card, page));
  }

  // `print()` takes the page as soon as this returns, before Svelte would next draw it.
  function addSheets(): void {
    flushSync(() => (isPrinting = true));
  }

  async function rematch(): Promise<void> {
    isStarting = true;
    await session.live.enqueue(() => startGame(entry, match));
    if (session.live.notice?.type === 'failed') isStarting = false;
  }
</script>

<svelte:window onbeforeprint={addSheets} onafterprint={() => (isPrinting = false)} />

<div class="result" bind:this={page}>
  <div class="pages stack">
    <div class="banner">
      <div class="row" bind:this={podium}>
        {#each outcome.winners as seat (seat)}
          <span class="seat">
            {#each playersIn(snapshot.players[seat]) as player, index (index)}
              <Character {player} {seat} pose="cheer" facesLeft={index > 0} />
            {/each}
          </span>
        {/each}
      </div>
      <h2 tabindex="-1" data-focus>{headline}</h2>
      <p>{verdict}</p>
      <p class="date">{t('result.dateline', { game: title, date })}</p>
    </div>
    {#if unsaved.size === 0}<UpdateOffer />{/if}
    {#if report.awards.length > 0}
      <div class="card stack">
        <h3>{t('result.awards')}</h3>
        <div class="awards">
          {#each report.awards as { title, seats, reason } (title)}
            <p>
              <Icon name="crown" /><span class="grow">
                <b>{t('result.award', { award: title, names: listSeats(seats, names) })}</b><br
                /><span class="muted">{reason}</span>
              </span>
            </p>
          {/each}
        </div>
      </div>
    {/if}
    <div class="columns">
      <div class="card"><ScoreTable grid={report.lines} /></div>
      <div class="stack no-print">
        {#if session.table.typed.length > 0}
          <div class="card stack"><TypedValues {session} {ui} {onopen} /></div>
        {/if}
        {#if report.standings}
          <div class="card">
            <StandingsChart players={snapshot.players} {...report.standings} />
          </div>
        {/if}
        <Keepsakes {session} {ui} {date} onpicture={share} />
      </div>
    </div>
    {#if isPrinting}
      {#each ui.sheets(snapshot, names) as grid, index (index)}<ScoreTable {grid} isWhole />{/each}
    {/if}
  </div>
  <div class="row foot no-print" inert={isStarting}>
    {#if onwatch}
      <button class={['button', { big: !leadsOn }]} onclick={onwatch}>
        {t('result.replay')}
      </button>
    {/if}
    <button
      class={['button', { 'primary big': !hasStandings }]}
      disabled={isStarting}
      onclick={rematch}
    >
      {t('result.rematch')}
    </button>
    {#if hasStandings}
      {const query = $derived(hasPoints ? `?game=${encodeURIComponent(session.record.id)}` : '')}
      <a class="button primary big" href={link(`evening/${query}`)}>{t('evening.standings')}</a>
    {:else if leadsOn}
      <a class="button" href={link()}>{t('evening.next-game')}</a>
    {/if}
  </div>
</div>

<style>
  .result {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .pages {
    position: relative;
    padding: 0 max(var(--s2), 2cqmin) var(--s2);
    overflow: auto;
  }

  .banner {
    --figure: clamp(60px, 17cqmin, 120px);
    display: grid;
    gap: var(--s1);
    justify-items: center;
    padding: 3cqmin var(--s4);
    border-radius: var(--radius-l);
    background:
      repeating-conic-gradient(at 50% 25%, rgb(255 255 255 / 0.05) 0 8deg, transparent 0 16deg),
      var(--board, linear-gradient(#4a3426, #2b1d14));
    color: var(--chalk);
    text-align: center;
    forced-color-adjust: none;
  }

  .banner .row {
    justify-content: center;
    animation: rise 0.5s ease-out;
  }

  h2 {
    color: var(--gold);
    font-size: clamp(1.5rem, 7cqmin, 3rem);
    overflow-wrap: anywhere;
  }

  .banner p {
    max-width: 40rem;
  }

  .date {
    display: none;
  }

  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 27rem), 1fr));
  }

  .card {
    padding: var(--s3);
  }

  .seat {
    display: flex;
  }

  .awards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: var(--s3) var(--s4);
  }

  .awards p {
    display: flex;
    gap: var(--s3);
    overflow-wrap: anywhere;
  }

  .awards :global(svg) {
    color: var(--accent);
  }

  .row > :global(.button) {
    flex: 1 1 auto;
  }

  .foot {
    align-items: stretch;
    width: min(100%, 34rem);
    margin: auto;
    padding: var(--s2) var(--s2) 1.5cqh;
  }

  @keyframes rise {
    from {
      scale: 0.3;
    }
  }

  @media print {
    .result,
    .columns,
    .date {
      display: block;
    }

    .pages {
      overflow: visible;
    }

    .banner,
    h2 {
      background: none;
      color: #000;
    }
  }
</style>
