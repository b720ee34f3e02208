<script lang="ts">
  import type { Player, Seat } from '../../../engine/game';
  import { range } from '../../../engine/lists';
  import Icon from '../../../table/Icon.svelte';
  import Token from '../../../table/Token.svelte';
  import { WORKERS, type View } from '../types';
  import Candy from './Candy.svelte';
  import { describeCandies } from './words';

  const { view, players, turn }: { view: View; players: Player[]; turn: Seat | null } = $props();
</script>

<ul class="crew" aria-label="Players">
  {#each players as player, seat (seat)}
    {const owned = $derived(view.owners[seat])}
    <li class={{ turn: seat === turn }}>
      <div class="who">
        <span class="token"><Token {player} {seat} /></span>
        {#if owned}<span role="img" aria-label="owns {owned}"><Candy color={owned} /></span>{/if}
        <bdi class="clip">{player.name}</bdi>
      </div>
      <div
        class="hand"
        data-spot="hand-{seat}"
        role="img"
        aria-label="Workers: {describeCandies(view.hands[seat])}"
      >
        {#each range(WORKERS) as slot (slot)}
          {const color = $derived(view.hands[seat].at(slot))}
          {#if color}<Candy {color} />{:else}<span class="slot"></span>{/if}
        {/each}
      </div>
      {#if seat === view.first}<span class="leads"><Icon name="flag" />starts</span>{/if}
    </li>
  {/each}
</ul>

<style>
  .crew {
    --candy: clamp(14px, min(4.8cqw, 6.5cqh), 34px);
    --token: calc(var(--candy) * 1.1);
    --icon: 1em;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 1cqmin;
    padding: 2cqmin 2cqmin 0.8em;
    font-size: clamp(11px, 3.3cqmin, 20px);
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 0.25em 2px 0.6em;
    border-radius: 0.7em;
    background: rgb(0 0 0 / 0.28);
  }

  .turn {
    background: var(--paper);
    color: var(--paper-ink);
  }

  .who,
  .hand {
    display: flex;
    gap: 2px;
    align-items: center;
    justify-content: center;
    font-weight: 600;
  }

  .slot {
    width: var(--candy);
    height: var(--candy);
    scale: 0.6;
    border: 2px dotted;
    border-radius: 50%;
    opacity: 0.45;
  }

  .leads {
    position: absolute;
    bottom: -0.75em;
    left: 50%;
    display: flex;
    align-items: center;
    padding: 0 0.4em;
    translate: -50%;
    border-radius: 1em;
    background: var(--gold);
    color: var(--paper-ink);
    font-size: max(10px, 0.8em);
    font-weight: 700;
    line-height: 1.3;
  }

  @container scene (max-width: 360px) {
    .crew:has(li:nth-child(4)) .token {
      display: none;
    }
  }
</style>
