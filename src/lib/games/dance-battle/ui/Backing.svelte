<script lang="ts">
  import type { Player, Seat } from '../../../engine/game';
  import { t } from '../../../language/messages.svelte';
  import Couple from './floor/Couple.svelte';

  /** The couples that the gallery can back. */
  interface Props {
    players: Player[];
    seats: Seat[];
    onpick(seat: Seat): void;
  }

  const { players, seats, onpick }: Props = $props();
</script>

<div role="group" aria-label={t('dance-battle.gallery.label')}>
  {#each seats as seat (seat)}
    <button class="button" onclick={() => onpick(seat)}>
      <Couple player={players[seat]} {seat} />
      <bdi class="clip">{players[seat].name}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    --figure: calc(var(--key-dense, 44px) - 4px);
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 8.5rem), 1fr));
    gap: 6px;
  }

  button {
    gap: 6px;
    justify-content: start;
    padding: 2px 6px;
  }
</style>
