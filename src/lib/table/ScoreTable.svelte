<script lang="ts">
  import type { Grid } from './grid';
  import Icon from './Icon.svelte';
  import { formatScore } from './words';

  const { grid }: { grid: Grid } = $props();
  const {
    title,
    columns,
    rows,
    marked = [],
    hasTotal = false,
    hasCaption = false,
  } = $derived(grid);
  const first = $derived(hasCaption ? 2 : 1);
</script>

<div class="sheet">
  <h3>{title}</h3>
  {#if rows.length === 0}
    <p class="muted">Nothing yet.</p>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="scroller" role="group" aria-label={title} tabindex="0">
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
          {#each grid.order ?? rows.keys() as row (row)}
            {const cells = $derived(rows[row])}
            <tr data-row={row} class={{ marked: marked.includes(row) }}>
              <th scope="row">
                <span>
                  <bdi>{cells[0]}</bdi>
                  {#if marked.includes(row)}<Icon name="crown" /><span class="sr-only">
                      winner
                    </span>{/if}
                </span>
                {#if hasCaption}<small>{columns[1]}: {cells[1]}</small>{/if}
              </th>
              {#each cells.slice(first) as cell, index (index)}
                <td class={{ number: typeof cell === 'number', long: String(cell).length > 8 }}>
                  {typeof cell === 'number' ? formatScore(cell) : cell}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#if grid.note}<p class="muted note">{grid.note}</p>{/if}
  {/if}
</div>

<style>
  .sheet {
    --icon: 16px;
    container-type: inline-size;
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
    text-align: left;
    vertical-align: top;
  }

  thead th {
    color: var(--muted);
    font-size: 0.85em;
    font-weight: 600;
    vertical-align: bottom;
  }

  tbody th {
    position: sticky;
    left: 0;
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
    width: 42%;
  }

  .long {
    min-width: 4em;
    overflow-wrap: anywhere;
  }

  .number {
    text-align: right;
  }

  .number + :not(.number) {
    padding-left: 0.8em;
  }

  .total tr > :last-child {
    position: sticky;
    right: 0;
    background: var(--surface);
    font-weight: 700;
  }

  table tbody tr.marked.marked > * {
    background: var(--raised);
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
