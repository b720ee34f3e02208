<script lang="ts">
  import type { Player, Seat } from '../engine/game';
  import Token from './Token.svelte';

  interface Props {
    label: string;
    players: Player[];
    seats: Seat[];
    /** Leave out where a tap acts at once. */
    selected?: Seat | null;
    /** Why a seat cannot be picked, if it cannot. */
    whyNot?(seat: Seat): string | null;
    onpick(seat: Seat): void;
  }

  const { label, players, seats, selected, whyNot, onpick }: Props = $props();
</script>

<div
  role="group"
  aria-label={label}
  class={{ many: seats.length > 8 }}
  style:--letters={Math.max(...seats.map((seat) => players[seat].name.length))}
>
  {#each seats as seat (seat)}
    {const reason = $derived(whyNot?.(seat))}
    <button
      class="button"
      disabled={Boolean(reason)}
      aria-pressed={selected === undefined ? undefined : selected === seat}
      onclick={() => onpick(seat)}
    >
      <Token player={players[seat]} {seat} />
      <span class="words">
        <bdi>{players[seat].name}</bdi>
        {#if reason}<small class="clip">{reason}</small>{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    --token: calc(var(--key, 48px) * 0.58);
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      minmax(min(100%, max(5.5rem, 31%, min(48%, 3rem + var(--letters) * 0.6rem))), 1fr)
    );
    gap: 6px;
  }

  .many {
    --key: var(--key-dense, 44px);
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(5.5rem, min(31%, 8.5rem))), 1fr));
    font-size: var(--text-s);
  }

  button {
    gap: 6px;
    justify-content: start;
    min-height: var(--key, 48px);
    padding: 0 6px;
    text-align: left;
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }

  bdi {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow-wrap: anywhere;
    hyphens: auto;
  }

  button:has(small) bdi {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }

  small {
    font-weight: 400;
  }

  /* A roomy secret screen gives long names their width, and a few players cards instead of chips. */
  @container (min-height: 38rem) {
    :global([data-screen='secret']) .many {
      grid-template-columns: repeat(
        auto-fit,
        minmax(clamp(23%, 3rem + var(--letters) * 0.6rem, min(48%, 14rem)), 1fr)
      );
    }

    :global([data-screen='secret']) div:not(.many) button {
      --token: calc(var(--key, 48px) * 0.9);
      flex-direction: column;
      padding: calc(var(--key, 48px) * 0.16) 6px;
      font-size: max(var(--text-m), var(--key, 48px) * 0.3);
    }

    :global([data-screen='secret']) div:not(.many) .words {
      text-align: center;
    }
  }
</style>
