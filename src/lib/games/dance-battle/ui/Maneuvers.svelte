<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../engine/game';
  import { t } from '../../../language/messages.svelte';
  import { maneuversOf, ROLL_PAIRS, successCounts } from '../maneuvers';
  import type { View } from '../types';
  import { chanceToBeat } from './offers';
  import { maneuverName, oddsOf } from './words';

  interface Props {
    view: View;
    seat: Seat;
    /** The lowest score on this square so far, if anyone has danced. */
    toBeat: number | null;
    /** Takes the first place in the list, which otherwise says what the odds are of. */
    first?: Snippet;
    onpick(dc: number): void;
  }

  const { view, seat, toBeat, first, onpick }: Props = $props();

  function chancesOf(dc: number): { both: string; one: string; chance: string } {
    const counts = successCounts(view.couples[seat].dmb, dc);
    const enough = chanceToBeat(toBeat ?? 0, view.couples[seat].dmb, dc, view.rules) * ROLL_PAIRS;
    return { both: oddsOf(counts[2]), one: oddsOf(counts[1]), chance: oddsOf(Math.round(enough)) };
  }
</script>

<div class="list" role="group" aria-label={t('dance-battle.pick.label')}>
  {#if first}{@render first()}{:else}
    <p>{t('dance-battle.pick.key', { points: toBeat ?? 0 })}</p>
  {/if}
  {#each maneuversOf(view.rules) as { dc, name, points } (dc)}
    {const { both, one, chance } = $derived(chancesOf(dc))}
    <button class="button maneuver" onclick={() => onpick(dc)}>
      <span class="name">
        {maneuverName({ dc, name })} <small>{t('dance-battle.pick.dc', { dc })}</small>
      </span>
      <b>{t('dance-battle.pick.points', { points })}</b>
      <b class="chance">{chance}</b>
      <small class="split">{t('dance-battle.pick.chances', { both, one })}</small>
    </button>
  {/each}
</div>

<style>
  .list {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 5.75rem), 1fr));
    gap: 3px;
    margin-inline: -4px;
    font-size: var(--text-xs);
  }

  .list > :global(*) {
    padding: 1px 4px;
    border-radius: 8px;
    line-height: 1.15;
  }

  p {
    align-self: center;
    color: var(--muted);
  }

  .maneuver {
    position: relative;
    display: grid;
    grid-template: 1fr auto / 1fr auto;
    gap: 0 2px;
    font-weight: 500;
    text-align: start;
  }

  .name,
  .split {
    grid-column: 1 / -1;
    min-width: 0;
    overflow-wrap: break-word;
  }

  small {
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 400;
  }

  .name small,
  b {
    white-space: nowrap;
  }

  .chance {
    color: var(--accent);
  }

  .split {
    display: none;
  }

  /* The smallest phones have no room for the DC, which the roll then gives. */
  @container (max-width: 21rem) {
    .name small {
      position: absolute;
      inset: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container (min-height: 36rem) and (min-width: 40rem) {
    .list {
      grid-template-columns: repeat(auto-fill, minmax(clamp(23%, 9.5rem, 100%), 1fr));
      font-size: clamp(var(--text-xs), 1.6cqh, var(--text-m));
    }

    .list > :global(*) {
      padding: 3px 5px;
    }

    .split {
      display: block;
    }
  }
</style>
