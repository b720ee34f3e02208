<script lang="ts">
  import type { Seat } from '../../../engine/game';
  import { MANEUVERS, pointsFor, ROLL_PAIRS, successCounts } from '../maneuvers';
  import type { View } from '../types';

  interface Props {
    view: View;
    seat: Seat;
    /** The lowest score on this square so far, if anyone has danced. */
    toBeat: number | null;
    onpick(dc: number): void;
  }

  const { view, seat, toBeat, onpick }: Props = $props();
  const { scoring } = $derived(view.rules);

  /** Out of 400, a percentage is exact to two decimals. */
  const percent = (pairs: number): string => `${(pairs * 100) / ROLL_PAIRS}%`;

  function chancesOf(dc: number): { both: string; one: string; beats: string } {
    const counts = successCounts(view.couples[seat].dmb, dc);
    const beating = counts.reduce(
      (total, pairs, successes) =>
        pointsFor(dc, successes, scoring) > (toBeat ?? 0) ? total + pairs : total,
      0,
    );
    return { both: percent(counts[2]), one: percent(counts[1]), beats: percent(beating) };
  }
</script>

<div class="list" role="group" aria-label="Maneuvers">
  {#each MANEUVERS as { name, dc, points } (dc)}
    {const { both, one, beats } = $derived(chancesOf(dc))}
    <button class="button" onclick={() => onpick(dc)}>
      <span class="points display">
        {points}<small>{points === 1 ? 'pt' : 'pts'}</small>
      </span>
      <span>
        {name}
        <small>DC {dc} · both pass {both} · one&nbsp;{one}</small>
      </span>
      {#if toBeat !== null}<span class="beats">{beats}<small>beats {toBeat}</small></span>{/if}
    </button>
  {/each}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--s1);
  }

  button {
    display: grid;
    grid-template-columns: 1.9rem minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    padding: 2px var(--s2) 2px var(--s1);
    font-size: var(--text-s);
    text-align: left;
  }

  small {
    display: block;
    font: 0.6875rem var(--body);
  }

  .points {
    font-size: 1.125rem;
    line-height: 1;
    text-align: center;
  }

  .beats {
    text-align: right;
  }

  @container (min-width: 23rem) {
    small {
      font-size: var(--text-xs);
    }
  }
</style>
