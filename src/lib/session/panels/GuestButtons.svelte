<script lang="ts">
  import Token from '../../components/players/Token.svelte';
  import type { Guest } from '../../engine/game';
  import Icon from '../../components/controls/Icon.svelte';

  /** The two who share a seat, each a way to their own changes. */
  const { guests, onopen }: { guests: Guest[]; onopen(guest: number): void } = $props();
</script>

{#each guests as player, guest (guest)}
  <button class="button" onclick={() => onopen(guest)}>
    <Token {player} /><bdi class="grow clip">{player.name}</bdi><Icon name="next" />
  </button>
{/each}

<style>
  button {
    padding: var(--s1) var(--s2);
    text-align: start;
  }
</style>
