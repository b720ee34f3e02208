<script lang="ts">
  import type { Moment } from '../../../engine/director';
  import type { Seat } from '../../../engine/game';
  import { byRound, ofType } from '../../../engine/lists';
  import Token from '../../../table/Token.svelte';
  import { columnOf, rowOf } from '../floor';
  import { remaining } from '../round';
  import type { DanceBattle } from '../types';

  interface Props {
    moment: Moment<DanceBattle>;
    turn?: Seat;
    showsPoints?: boolean;
  }

  const { moment, turn, showsPoints = true }: Props = $props();
  const { view, players, events } = $derived(moment);
  const seats = $derived(remaining(view));

  /** Where each couple stood before this round's step, until somebody has danced. */
  const origins = $derived.by(() => {
    const [previous, current] = byRound(events).slice(-2);
    if (current?.length !== 1) return null;
    const squares = [...ofType(previous, 'round')[0].squares];
    for (const { loser, square } of ofType(previous, 'pushed')) squares[loser] = square;
    return squares;
  });

  /** In squares. Couples that share one stand in rows, below its number. */
  function spotOf(seat: Seat): { x: number; y: number; size: number } {
    const { square } = view.couples[seat];
    const crowd = seats.filter((other) => view.couples[other].square === square);
    const across = Math.ceil(Math.sqrt(crowd.length));
    const down = Math.ceil(crowd.length / across);
    const index = crowd.indexOf(seat);
    const row = Math.floor(index / across);
    const inRow = Math.min(across, crowd.length - row * across);
    return {
      x: columnOf(square) + 0.5 + ((index % across) - (inRow - 1) / 2) * (0.92 / across),
      y: rowOf(square) + 0.55 + (row - (down - 1) / 2) * (0.8 / down),
      size: Math.min(0.92 / across, 0.8 / down),
    };
  }
</script>

<ul class="couples" aria-label="Couples">
  {#each seats as seat (seat)}
    {const { x, y, size } = $derived(spotOf(seat))}
    {const { square, points } = $derived(view.couples[seat])}
    {const origin = $derived(origins?.[seat] ?? null)}
    <li
      class={{ turn: seat === turn, stepping: origin !== null }}
      style:--x={x}
      style:--y={y}
      style:--size={size}
      style:--from-x={columnOf(origin ?? square) + 0.5}
      style:--from-y={rowOf(origin ?? square) + 0.55}
    >
      <div class="token">
        <Token player={players[seat]} {seat} />
        {#if points !== null && showsPoints}<span class="points display">
            {points}<span class="sr-only">&nbsp;points,</span>
          </span>{/if}
      </div>
      <bdi class="clip">{players[seat].name}</bdi>
      <span class="sr-only">on square {square}</span>
    </li>
  {/each}
</ul>

<style>
  .couples {
    --cell: calc(100cqw / var(--width));
    position: absolute;
    z-index: 2;
    inset: 0;
    pointer-events: none;
  }

  li {
    --room: calc(var(--cell) * var(--size));

    container-type: size;
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--room);
    height: var(--room);
    translate: calc(var(--cell) * var(--x) - 50%) calc(var(--cell) * var(--y) - 50%);
    transition: translate 0.5s;
  }

  .stepping {
    animation: step 0.8s 0.25s ease-in-out backwards;
  }

  .token {
    --token: clamp(min(100cqw, 24px), 68cqw, 160px);
    position: relative;
    border-radius: 50%;
  }

  .turn .token {
    background: #fff;
    box-shadow:
      0 0 0 2px #fff,
      0 0 12px 4px #fff3c9;
  }

  .points {
    position: absolute;
    top: -0.3em;
    left: 68%;
    min-width: 1.3em;
    padding: 0 0.15em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--paper-ink);
    font-size: clamp(10px, 24cqw, 28px);
    line-height: 1.3;
    text-align: center;
  }

  bdi {
    flex: none;
    max-width: 100%;
    padding: 0 0.3em;
    border-radius: 0.4em;
    background: #171629;
    color: var(--chalk);
    font-size: clamp(10px, 17cqw, 20px);
    font-weight: 600;
    line-height: 1.25;
  }

  @container (max-width: 43px) {
    bdi {
      position: absolute;
      width: 1px;
      clip-path: inset(50%);
    }
  }

  /* The badge would hide a token this small, and the dances beside the floor say the same. */
  @container (max-width: 27px) {
    .points {
      clip-path: inset(50%);
    }
  }

  @keyframes step {
    from {
      translate: calc(var(--cell) * var(--from-x) - 50%) calc(var(--cell) * var(--from-y) - 50%);
    }
  }
</style>
