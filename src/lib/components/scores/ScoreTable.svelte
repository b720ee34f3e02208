<script lang="ts">
  import { formatScore } from '../../language/format';
  import { t } from '../../language/messages.svelte';
  import Icon from '../controls/Icon.svelte';
  import Pager from '../controls/Pager.svelte';
  import { captionOf } from './caption';
  import type { Grid } from './grid';
  import MoreColumns from './MoreColumns.svelte';

  const PAGE_ROWS = 100;
  const PAGE_CELLS = 1500;

  /** A long table comes in pages, unless it `isWhole`, as for printing. */
  const { grid, isWhole = false }: { grid: Grid; isWhole?: boolean } = $props();
  const {
    title,
    columns,
    rows,
    highlighted = [],
    hasTotal = false,
    hasCaption = false,
  } = $derived(grid);
  const first = $derived(hasCaption ? 2 : 1);

  let scroller: HTMLElement | undefined = $state();
  let wantedPage = $state(0);
  const size = $derived(
    isWhole ? rows.length : Math.min(PAGE_ROWS, Math.ceil(PAGE_CELLS / columns.length / 10) * 10),
  );
  const page = $derived(Math.min(wantedPage, Math.ceil(rows.length / size) - 1));
  const shown = $derived((grid.order ?? [...rows.keys()]).slice(page * size, (page + 1) * size));
</script>

<div class="sheet">
  <h3>{title}</h3>
  {#if rows.length === 0}
    <p class="muted">{t('scores.empty')}</p>
  {:else}
    {#if rows.length > size}<Pager
        count={rows.length}
        {size}
        {page}
        onchange={(next) => (wantedPage = next)}
      />{/if}
    <div class="frame">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="scroller" role="group" aria-label={title} tabindex="0" bind:this={scroller}>
        <table class={{ total: hasTotal }}>
          <thead>
            <tr>
              <th scope="col" class={{ wide: hasCaption }}>{columns[0]}</th>
              {#each columns.slice(first) as column, index (index)}
                <th scope="col" class={{ number: typeof rows[0][index + first] === 'number' }}>
                  <bdi>{column}</bdi>
                </th>
              {/each}
            </tr>
          </thead>
          <tbody>
            {#each shown as row (row)}
              {const cells = $derived(rows[row])}
              <tr data-row={row} class={{ highlighted: highlighted.includes(row) }}>
                <th scope="row">
                  <span>
                    <bdi>{cells[0]}</bdi>
                    {#if highlighted.includes(row)}<Icon name="crown" /><span class="sr-only">
                        {t('scores.winner')}
                      </span>{/if}
                  </span>
                  {#if hasCaption}<small>{captionOf(grid, row)}</small>{/if}
                </th>
                {#each cells.slice(first) as cell, index (index)}
                  <td
                    data-column={columns[index + first]}
                    class={{ number: typeof cell === 'number', long: String(cell).length > 8 }}
                  >
                    {typeof cell === 'number' ? formatScore(cell) : cell}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <MoreColumns {scroller} />
    </div>
    {#if grid.note}<p class="muted note">{grid.note}</p>{/if}
  {/if}
</div>

<style>
  .sheet {
    --icon: 16px;
    container-type: inline-size;
  }

  .frame {
    --arrow-top: -22px;
    position: relative;
  }

  .scroller {
    position: relative;
    margin-top: var(--s1);
    overflow-x: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: clamp(0.75rem, 3.7cqw, 1rem);
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 6px clamp(2px, 2cqw - 4px, 10px);
    border-bottom: 1px solid var(--line);
    text-align: start;
    vertical-align: top;
  }

  thead th {
    color: var(--muted);
    font-size: max(var(--text-xs), 0.85em);
    font-weight: 500;
    vertical-align: bottom;
    word-break: keep-all;
  }

  /* A rule between headings, so that two short words are never read as one phrase. */
  thead th + th {
    padding-inline: clamp(4px, 2cqw - 4px, 10px);
    border-inline-start: 1px solid var(--line);
  }

  tbody th {
    position: sticky;
    inset-inline-start: 0;
    background: var(--surface);
  }

  tbody th > span {
    display: flex;
    gap: var(--s1);
    align-items: center;
  }

  tbody bdi {
    min-width: 2.5em;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--muted);
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .note {
    margin-top: var(--s2);
    font-size: var(--text-xs);
  }

  .wide {
    width: 48%;
  }

  .long {
    min-width: 5.5em;
    overflow-wrap: anywhere;
  }

  .number {
    text-align: end;
  }

  .number + :not(.number) {
    padding-inline-start: 0.8em;
  }

  .total tr > :last-child {
    position: sticky;
    inset-inline-end: 0;
    padding-inline-start: 0.4em;
    background: var(--surface);
    /* Shows that other columns may run on under it. */
    box-shadow: inset calc(var(--flow, 1) * 1px) 0 var(--line);
    font-weight: 700;
  }

  table tbody tr.highlighted.highlighted > * {
    background: var(--raised);
  }

  /* With large text on a phone the columns cannot stand side by side, so each row is a list. */
  @container (max-width: 12rem) {
    thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    table,
    tbody,
    tr {
      display: block;
    }

    tbody tr {
      padding: var(--s1) 0;
      border-bottom: 1px solid var(--line);
    }

    table tbody tr > * {
      position: static !important;
      padding: 0 var(--s1) !important;
      border: 0;
    }

    th {
      display: block;
    }

    td {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--s2);
      justify-content: space-between;
    }

    td::before {
      content: attr(data-column);
      color: var(--muted);
    }
  }

  @media (forced-colors: active) {
    tr.highlighted {
      border: 3px solid Highlight;
    }
  }

  @media print {
    .scroller {
      overflow: visible;
    }

    table {
      font-size: 9pt;
    }

    tr {
      break-inside: avoid;
    }

    tbody tr > * {
      position: static !important;
    }

    h3 {
      break-after: avoid;
    }
  }
</style>
