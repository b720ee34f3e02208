<script lang="ts">
  import type { Seat } from '../../../engine/game';
  import { range } from '../../../engine/lists';
  import type { SceneProps } from '../../../play/game-ui';
  import Icon from '../../../table/Icon.svelte';
  import Token from '../../../table/Token.svelte';
  import { formatScore } from '../../../table/words';
  import { leaders, MAX_ROUNDS, totals, type Scoresheet } from '../rules';

  interface Props extends SceneProps<Scoresheet> {
    cursor?: { round: number; seat: Seat };
    onpick?(round: number, seat: Seat): void;
  }

  const { moment, names, cursor, onpick }: Props = $props();
  const { view, players } = $derived(moment);
  const ahead = $derived(view.rounds.length > 0 ? leaders(view) : []);
  let sheet: HTMLElement;

  $effect(() => {
    if (cursor)
      sheet
        .querySelector('[aria-pressed=true]')
        ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div class="sheet" bind:this={sheet} role="group" aria-label="Points" tabindex="0">
  <table style:--seats={players.length}>
    <thead>
      <tr>
        <th scope="col"><span class="sr-only">Round</span></th>
        {#each players as player, seat (seat)}
          <th scope="col">
            <span class="who"><Token {player} {seat} /><bdi class="clip">{player.name}</bdi></span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each range(Math.min(MAX_ROUNDS, view.rounds.length + (onpick ? 1 : 0)), 1) as round (round)}
        <tr>
          <th scope="row">{round}</th>
          {#each names as name, seat (seat)}
            {const points = $derived(view.rounds.at(round - 1)?.[seat] ?? null)}
            {const text = $derived(points === null ? '' : formatScore(points))}
            <td>
              {#if onpick}
                <button
                  class="button quiet"
                  aria-label="{name}, round {round}: {text || 'blank'}"
                  aria-pressed={cursor?.round === round && cursor.seat === seat}
                  onclick={() => onpick(round, seat)}
                >
                  {text}
                </button>
              {:else}{text}{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">Total</th>
        {#each totals(view) as total, seat (seat)}
          <td class="display">
            {#if ahead.includes(seat)}<Icon name="crown" /><span class="sr-only">
                Leads with
              </span>{/if}{formatScore(total)}
          </td>
        {/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  .sheet {
    --token: 26px;
    --icon: 16px;
    position: relative;
    height: 100%;
    overflow: auto;
    outline-offset: -3px;
    scroll-padding: 60px 0 48px 52px;
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    text-align: center;
  }

  th,
  td {
    height: var(--target);
    padding: 0 2px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  thead,
  tfoot,
  tr > :first-child {
    position: sticky;
  }

  thead,
  tfoot {
    z-index: 1;
    inset-block: 0;
  }

  thead th,
  tfoot tr > * {
    background: var(--raised);
  }

  tr > :first-child {
    left: 0;
    width: 3rem;
    min-width: 3rem;
    background: var(--raised);
    font-size: var(--text-s);
  }

  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: var(--s1) 0;
    font-size: var(--text-s);
  }

  bdi {
    max-width: max(3.25rem, 70cqw / var(--seats));
  }

  .display {
    font-size: var(--text-l);
  }

  .button {
    display: flex;
    width: 100%;
    padding: 0 var(--s1);
    outline-offset: -3px;
  }

  .button[aria-pressed='true'] {
    background: var(--bg);
    color: var(--ink);
    box-shadow: inset 0 0 0 3px var(--accent);
  }
</style>
