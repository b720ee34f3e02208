<script lang="ts">
  import { range } from '../../../engine/lists';
  import type { RevealProps } from '../../../play/game-ui';
  import Icon from '../../../table/Icon.svelte';
  import Token from '../../../table/Token.svelte';
  import type { Lifeboat } from '../types';
  import Candy from './Candy.svelte';
  import { placeOf, PLACES, ranked, revealOrder, winningColors } from './report';

  const { moment, stage }: RevealProps<Lifeboat> = $props();
  const { view, players } = $derived(moment);
  const named = $derived(revealOrder(view).slice(0, stage));
  const most = $derived(Math.max(6, ...Object.values(view.boat)));
</script>

<ol class="count" style:--most={most}>
  {#each ranked(view) as color (color)}
    {const seat = $derived(view.owners.indexOf(color))}
    {const isWinner = $derived(winningColors(view).includes(color))}
    <li class={{ winner: isWinner }}>
      <span class="display place">
        {#if isWinner}<Icon name="crown" />{/if}{PLACES[placeOf(view, color)]}
      </span>
      <span class="grow">
        <span class="display">{view.boat[color]} {color}</span>
        <span class="candies">
          {#each range(view.boat[color]) as index (index)}<span
              style:animation-delay="{index * 90}ms"
            >
              <Candy {color} />
            </span>{/each}
        </span>
      </span>
      {#if named.includes(color)}
        <span class="owner">
          <Token player={players[seat]} {seat} /><bdi class="clip">{players[seat].name}</bdi>
        </span>
      {:else}
        <span class="display unknown">?</span>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .count {
    --candy: min(50cqw / var(--most), 7cqh);
    --token: min(9cqh, 12cqw);
    --icon: 1.1em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.5cqh;
    align-content: center;
    height: 100%;
    padding: 0 3cqw;
    color: var(--chalk);
    font-size: clamp(13px, 4.5cqmin, 28px);
  }

  li {
    display: flex;
    gap: 2cqw;
    align-items: center;
    min-height: 17cqh;
    padding: 0 2cqw;
    border: 2px solid transparent;
    border-radius: var(--radius);
    background: rgb(0 0 0 / 0.3);
  }

  .winner {
    border-color: var(--gold);
    color: var(--gold);
  }

  .place,
  .owner,
  .unknown {
    display: grid;
    flex: none;
    justify-items: center;
    width: 14cqw;
  }

  .candies {
    display: flex;
  }

  .candies > span,
  .owner {
    animation: arrive 0.3s backwards;
  }

  .owner,
  .unknown {
    width: 20cqw;
  }

  bdi {
    max-width: 100%;
    font-size: 0.8em;
  }

  @keyframes arrive {
    from {
      scale: 0;
    }
  }
</style>
