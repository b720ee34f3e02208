<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player, Seat } from '../../../../engine/game';
  import Crew from '../sea/Crew.svelte';

  /** The board of a game with real candies: the crew, a picture, and a line under it. */
  interface Props {
    players: Player[];
    /** Who goes first, in a step that is taken in turns. */
    first?: Seat | null;
    foot?: string | null;
    children: Snippet;
  }

  const { players, first = null, foot, children }: Props = $props();
</script>

<div class="bowls">
  <Crew {players} {first} turn={first} />
  <div class="middle"><div>{@render children()}</div></div>
  {#if foot}<p>{foot}</p>{/if}
</div>

<style>
  .bowls {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-top: var(--s1);
    color: var(--chalk);
  }

  .middle {
    position: relative;
    flex: 1;
  }

  .middle > div {
    container-type: size;
    position: absolute;
    inset: 0;
  }

  p {
    padding: 1cqh 4cqw;
    background: rgb(0 0 0 / 0.3);
    font-size: clamp(12px, 3.4cqmin, 22px);
    text-align: center;
  }
</style>
