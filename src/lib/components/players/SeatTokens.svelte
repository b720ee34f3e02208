<script lang="ts">
  import type { Player } from '../../engine/game';
  import { playersIn } from '../../engine/pairs';
  import Token from './Token.svelte';

  /** A seat's token, or one for each of the guests who share it. */
  const { player, seat }: { player: Player; seat: number } = $props();
</script>

<span>
  {#each playersIn(player) as one, place (place)}<Token player={one} {seat} />{/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
  }
</style>
