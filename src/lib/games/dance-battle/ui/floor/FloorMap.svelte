<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../../language/messages.svelte';
  import { columnOf, floorOf, isShielded, rowOf, stageIndex } from '../../floor';
  import { squareName, stageName } from '../words';
  import { boxOf, cornersOf, mapPlan, type Size } from './floor-plan';
  import Shield from './Shield.svelte';

  /** The squares of the floor, as the balcony sees them. */
  export interface MapMarks {
    /** The round whose shields are drawn. */
    shieldRound?: number;
    /** With no `onpick`, they are only marked. */
    choices?: number[];
    /** Leave out where a tap acts at once. */
    selected?: number[];
    onpick?(square: number): void;
  }

  interface Props extends MapMarks {
    room: Size;
    round: number;
    shields: number[][];
    battles: number[];
    isShrinking?: boolean;
    isHidden: boolean;
  }

  const {
    room,
    round,
    shields,
    shieldRound = round,
    battles,
    isShrinking,
    isHidden,
    choices = [],
    selected,
    onpick,
  }: Props = $props();
  const id = $props.id();
  // Out of sight, it need not follow the room as that grows and shrinks.
  const map = $derived(mapPlan(isHidden ? untrack(() => room) : room, round));
  const isCross = (square: number): boolean => (columnOf(square) + rowOf(square)) % 2 === 1;
  const isVanishing = (square: number): boolean => !floorOf(round + 1).includes(square);
</script>

<div
  class={['map', { hidden: isHidden, shrinking: isShrinking }]}
  role="group"
  aria-label={t('dance-battle.floor.label', { stage: stageName(stageIndex(round)) })}
>
  <svg class="tiles" aria-hidden="true">
    <pattern
      {id}
      width="11"
      height="11"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <path d="M0 0h11v11h-11z" fill="#0c0a18" opacity=".25" />
      <path d="M0 0h5v11h-5z" fill="#0c0a18" opacity=".55" />
    </pattern>
    {#each floorOf(round) as square (square)}
      <polygon
        points={cornersOf(map, square)}
        class={{
          cross: isCross(square),
          battle: battles.includes(square),
          shielded: isShielded(shields, square, shieldRound),
          closed: choices.length > 0 && !choices.includes(square),
        }}
      />
      {#if isVanishing(square)}<polygon
          points={cornersOf(map, square)}
          style:fill="url(#{id})"
        />{/if}
    {/each}
    {#each choices as square (square)}<polygon
        class="offered"
        points={cornersOf(map, square)}
      />{/each}
  </svg>
  {#if isShrinking}
    {const before = $derived(mapPlan(room, round - 1))}
    {#each [false, true] as isEdge (isEdge)}
      <svg class={isEdge ? 'edge' : 'rest'} aria-hidden="true">
        {#each floorOf(round - 1).filter((square) => floorOf(round).includes(square) !== isEdge) as square (square)}
          <polygon points={cornersOf(before, square)} class={{ cross: isCross(square) }} />
        {/each}
      </svg>
    {/each}
  {/if}
  {#each floorOf(round) as square (square)}
    {const { x, y, width, height } = $derived(boxOf(map, square))}
    {const shielded = $derived(isShielded(shields, square, shieldRound))}
    {const label = $derived(squareName(square, shielded, isVanishing(square)))}
    {const isOpen = $derived(choices.includes(square))}
    <div
      class="square"
      style:left="{x}px"
      style:top="{y}px"
      style:width="{width}px"
      style:height="{height}px"
    >
      <span class="number display" role="img" aria-label={label} aria-hidden={onpick && isOpen}>
        {square}
      </span>
      {#if shielded}<span class="shield"><Shield /></span>{/if}
      {#if isOpen && onpick}
        <button
          class="open"
          aria-label={label}
          aria-pressed={selected?.includes(square)}
          onclick={() => onpick(square)}
        ></button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .map,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* No opacity at rest, so that its buttons can stand in front of the couples. */
  .map {
    transition: opacity 0.3s;
  }

  /* Eased, visibility would keep the page busy at every frame, and keep taps off the squares. */
  .hidden {
    visibility: hidden;
    opacity: 0;
    transition:
      opacity 0.3s,
      visibility 0s 0.3s;
  }

  polygon {
    fill: #8a5a2e;
    stroke: #c9a04a;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }

  .cross {
    fill: #68421e;
  }

  .battle {
    fill: #c08a45;
  }

  .shielded {
    fill: #37346e;
  }

  .shielded.battle {
    fill: #5a55a0;
  }

  .closed {
    opacity: 0.4;
  }

  .square {
    position: absolute;
  }

  .number,
  .shield {
    position: absolute;
    top: 0.3em;
    line-height: 1.1;
  }

  .number {
    left: 0.7em;
    color: #fff3d6;
  }

  .shield {
    right: 0.5em;
    font-size: 1.2em;
  }

  .open {
    position: absolute;
    z-index: 2000;
    inset: 0;
    width: 100%;
    height: 100%;
    outline-color: #fff;
    outline-offset: -3px;
  }

  .offered {
    scale: 0.92;
    fill: rgb(255 243 201 / 0.14);
    stroke: #fff;
    stroke-width: 2.5;
    stroke-dasharray: 7 5;
    transform-box: fill-box;
    transform-origin: center;
  }

  .open[aria-pressed='true']::before {
    content: '✓';
    position: absolute;
    inset: 2px 5px;
    display: grid;
    place-items: center;
    border: 3px solid #fff;
    border-radius: 12px;
    background: rgb(18 18 30 / 0.55);
    color: #fff;
    font-size: 2.6em;
  }

  .edge,
  .rest {
    opacity: 0;
  }

  .edge {
    animation: drop 0.7s 0.3s ease-in backwards;
  }

  .rest {
    animation: fade 0.4s 1s backwards;
  }

  .shrinking :is(.tiles, .square) {
    animation: appear 0.4s 1s backwards;
  }

  @keyframes drop {
    from {
      opacity: 1;
    }

    to {
      transform: translate(6%, 45%) rotate(7deg);
    }
  }

  @keyframes fade {
    from {
      opacity: 1;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
