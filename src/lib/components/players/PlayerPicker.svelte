<script lang="ts">
  import type { Player, Seat } from '../../engine/game';
  import { lengthInLetters } from '../../language/width';
  import { shortNames } from '../../players/short-names';
  import Character from './Character.svelte';

  interface Props {
    label: string;
    players: Player[];
    seats: Seat[];
    /** Leave out where a tap acts at once. */
    selected?: Seat | Seat[] | null;
    /** Why a seat cannot be picked, if it cannot. */
    whyNot?(seat: Seat): string | null;
    onpick(seat: Seat): void;
  }

  const { label, players, seats, selected, whyNot, onpick }: Props = $props();
  const isSelected = (seat: Seat): boolean => [selected].flat().includes(seat);
  const isMany = $derived(seats.length > 8);
  const rows = $derived(Math.ceil(seats.length / 5));
  const names = $derived(
    shortNames(
      players.map(({ name }) => name),
      12,
    ),
  );
</script>

<div
  role="group"
  aria-label={label}
  class={{ many: isMany }}
  style:--letters={Math.max(...seats.map((seat) => lengthInLetters(names[seat])))}
  style:--rows={rows}
  style:--columns={Math.ceil(seats.length / rows)}
>
  {#each seats as seat (seat)}
    {const reason = $derived(whyNot?.(seat))}
    <button
      class="button"
      disabled={Boolean(reason)}
      aria-pressed={selected === undefined ? undefined : isSelected(seat)}
      onclick={() => onpick(seat)}
    >
      <Character player={players[seat]} {seat} pose={isSelected(seat) ? 'cheer' : 'stand'} />
      <span class="words">
        {#if names[seat] === players[seat].name}
          <bdi class="clip">{names[seat]}</bdi>
        {:else}
          <bdi class="clip" aria-hidden="true">{names[seat]}</bdi>
          <span class="sr-only">{players[seat].name}</span>
        {/if}
        {#if reason}<small class="clip">{reason}</small>{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    --figure: max(38px, var(--key, 48px) - 8px);
    --least: calc(var(--figure) * 0.7 + 20px + var(--letters) * 0.6em);
    display: grid;
    grid-template-columns: repeat(
      auto-fit,
      minmax(min(100%, max(31%, min(48%, var(--least)))), 1fr)
    );
    gap: 6px;
  }

  .many {
    --key: var(--key-dense, 44px);
    grid-template-columns: repeat(auto-fit, minmax(min(48%, var(--least)), 1fr));
    font-size: var(--text-s);
  }

  button {
    position: relative;
    gap: 6px;
    justify-content: start;
    min-height: var(--key, 48px);
    padding: 0 6px;
    text-align: start;
  }

  .words {
    display: grid;
    min-width: 0;
    line-height: 1.25;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  /* A roomy secret screen gives a few players cards instead of chips. */
  @container (min-height: 38rem) {
    :global([data-screen='secret']) div:not(.many) {
      --figure: calc(12cqh / (var(--rows) / 2 + 0.5));
      --least: calc(16px + var(--letters) * 0.6em);
    }

    :global([data-screen='secret']) div:not(.many) button {
      flex-direction: column;
      gap: 2px;
      padding: 6px;
      text-align: center;
    }
  }

  /* And a tablet gives them to everyone. */
  @container (min-width: 40rem) and (min-height: 38rem) {
    :global([data-screen='secret']) div[role][role] {
      --figure: clamp(38px, var(--picker-share, 36cqh) / var(--rows), 190px);
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
      gap: var(--s2);
      font-size: min(var(--text-l), 10cqw / var(--columns));
    }

    :global([data-screen='secret']) div[role] button {
      flex-direction: column;
      gap: 2px;
      padding: var(--s2) 6px;
      text-align: center;
    }
  }
</style>
