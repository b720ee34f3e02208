<script lang="ts">
  import type { Player, Seat } from '../../../../engine/game';
  import { t } from '../../../../language/messages.svelte';
  import { fontFor, type Spot } from './floor-plan';

  export interface Asking {
    seats: Seat[];
    onpick(seat: Seat): void;
  }

  /** A button behind each guest who can be asked to dance. They fade in as one. */
  const { asking, players, spots }: { asking: Asking; players: Player[]; spots: Spot[] } = $props();
</script>

<div role="group" aria-label={t('sweethearts.act.dance')}>
  {#each asking.seats as seat (seat)}
    {const { x, y, size, nameWidth } = $derived(spots[seat])}
    <button
      aria-label={players[seat].name}
      style:left="{x}px"
      style:top="{y - size}px"
      style:width="{Math.min(nameWidth - 2, size * 1.1)}px"
      style:height="{size + fontFor(size) * 1.3 + 1}px"
      onclick={() => asking.onpick(seat)}
    ></button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    animation: appear 0.2s 0.5s backwards;
  }

  button {
    position: absolute;
    min-width: var(--target);
    border: 1.5px dashed rgb(255 230 242 / 0.8);
    border-radius: var(--radius);
    outline-color: var(--chalk);
    outline-offset: -3px;
    background: rgb(255 214 236 / 0.12);
    translate: -50%;
  }

  button:active {
    background: rgb(255 214 236 / 0.35);
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
