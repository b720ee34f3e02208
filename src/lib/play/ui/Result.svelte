<script lang="ts">
  import { datedName, download, shareOrDownload } from '../../device/download';
  import type { CatalogEntry } from '../../games/catalog';
  import UpdateOffer from '../../site/UpdateOffer.svelte';
  import { toCsv } from '../../table/grid';
  import Icon from '../../table/Icon.svelte';
  import ScoreTable from '../../table/ScoreTable.svelte';
  import StandingsChart from '../../table/StandingsChart.svelte';
  import Token from '../../table/Token.svelte';
  import { announceWinners, listSeats } from '../../table/words';
  import type { GameUi } from '../game-ui';
  import { drawResult } from '../picture';
  import type { Session } from '../session.svelte';
  import { startGame } from '../start';

  const {
    session,
    ui,
    entry,
    onreplay,
  }: { session: Session; ui: GameUi; entry: CatalogEntry; onreplay(): void } = $props();
  const { match, moment, names } = $derived(session);
  const outcome = $derived(match.module.game.outcome(match.state)!);
  const report = $derived(ui.report(moment, names, outcome));
  const headline = $derived(announceWinners(outcome.winners, names));
  const date = $derived(
    new Date(session.keeper.createdAt).toLocaleDateString(undefined, { dateStyle: 'long' }),
  );

  let page: HTMLElement;
  let isPrinting = $state(false);
  let isStarting = $state(false);

  async function share(): Promise<void> {
    const card = {
      title: entry.title,
      date,
      headline,
      verdict: report.verdict,
      lines: report.lines,
      players: match.players,
      outcome,
    };
    await shareOrDownload(datedName(entry.id, 'png'), await drawResult(card, page));
  }

  function exportCsv(): void {
    const csv = toCsv([report.lines, ...ui.sheets(moment, names)]);
    download(datedName(entry.id, 'csv'), new Blob([csv], { type: 'text/csv' }));
  }

  function rematch(): void {
    isStarting = true;
    void startGame(entry, match);
  }
</script>

<svelte:window
  onbeforeprint={() => (isPrinting = true)}
  onafterprint={() => (isPrinting = false)}
/>

<div class="result" bind:this={page}>
  <div class="pages stack">
    <div class="banner">
      <div class="row">
        {#each outcome.winners as seat (seat)}<Token player={match.players[seat]} {seat} />{/each}
      </div>
      <h2 tabindex="-1" data-focus>{headline}</h2>
      <p>{report.verdict}</p>
      <p class="date">{entry.title}, {date}</p>
    </div>
    <UpdateOffer />
    <div class="columns">
      <div class="stack">
        <div class="card"><ScoreTable grid={report.lines} /></div>
        {#if report.awards.length > 0}
          <div class="card stack">
            <h3>Awards</h3>
            {#each report.awards as { title, seats, reason } (title)}
              <p class="award">
                <Icon name="crown" /><span class="grow">
                  <b>{title}: {listSeats(seats, names)}</b><br /><span class="muted">{reason}</span>
                </span>
              </p>
            {/each}
          </div>
        {/if}
      </div>
      <div class="stack no-print">
        <div class="card"><StandingsChart players={match.players} {...report.standings} /></div>
        <div class="row">
          <button class="button" onclick={share}>Share a picture</button>
          <button class="button" onclick={() => print()}>Print</button>
          <button class="button" onclick={exportCsv}>Export CSV</button>
          {#if ui.ending}<button class="button" onclick={() => session.setEndingStage(0)}>
              Watch the reveal
            </button>{/if}
        </div>
      </div>
    </div>
    {#if isPrinting}
      {#each ui.sheets(moment, names) as grid, index (index)}<ScoreTable {grid} />{/each}
    {/if}
  </div>
  <div class="row foot no-print">
    <button class="button big" onclick={onreplay}>Replay</button>
    <button class="button primary big" disabled={isStarting} onclick={rematch}>Rematch</button>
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
    --token: clamp(36px, 10cqmin, 72px);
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

  .award {
    display: flex;
    gap: var(--s3);
  }

  .button {
    flex: 1 1 auto;
  }

  .foot {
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
