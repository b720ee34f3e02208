<script lang="ts">
  import type { Snippet } from 'svelte';
  import { columnOf, floorOf, isShielded, rowOf, stageIndex, STAGES } from '../floor';
  import Shield from './Shield.svelte';

  interface Props {
    round: number;
    shields: number[][];
    /** The round whose shields are drawn. */
    shieldRound?: number;
    /** Marks the squares that next round's floor lacks. */
    showsVanishing?: boolean;
    /** The square being danced on. */
    lit?: number;
    choices?: number[];
    /** Leave out where a tap acts at once. */
    selected?: number[];
    onpick?(square: number): void;
    children?: Snippet;
  }

  const {
    round,
    shields,
    shieldRound = round,
    showsVanishing = true,
    lit,
    choices = [],
    selected,
    onpick,
    children,
  }: Props = $props();
  const { width, name } = $derived(STAGES[stageIndex(round)]);
</script>

<div class="floor" role="group" aria-label="{name} floor" style:--width={width}>
  {#each floorOf(round) as square (square)}
    {const shielded = $derived(isShielded(shields, square, shieldRound))}
    {const vanishing = $derived(showsVanishing && !floorOf(round + 1).includes(square))}
    {const label = $derived(
      `Square ${square}, ${shielded ? 'shielded' : 'exposed'}${vanishing ? ', about to vanish' : ''}`,
    )}
    <div
      class={[
        'square',
        {
          shielded,
          vanishing,
          lit: square === lit,
          cross: (columnOf(square) + rowOf(square)) % 2 === 1,
        },
      ]}
    >
      <span
        class="number display"
        role="img"
        aria-label={label}
        aria-hidden={choices.includes(square)}
      >
        {square}
      </span>
      {#if choices.length > 0 && !choices.includes(square)}<span class="closed"></span>{/if}
      {#if shielded}<span class="shield"><Shield /></span>{/if}
      {#if choices.includes(square)}
        <button
          class={{ toggle: !showsVanishing }}
          aria-label={label}
          aria-pressed={selected?.includes(square)}
          onclick={() => onpick?.(square)}
        ></button>
      {/if}
    </div>
  {/each}
  {@render children?.()}
</div>

<style>
  .floor {
    container: floor / size;
    position: relative;
    display: grid;
    flex: none;
    grid-template: repeat(var(--width), 1fr) / repeat(var(--width), 1fr);
    width: var(--side);
    height: var(--side);
    overflow: hidden;
    border-radius: 6px;
    box-shadow:
      0 0 0 2px #171629,
      0 0 0 3.5px #c9a04a;
  }

  .square {
    --grain: 0deg;
    --plank: calc(100cqw / 12);
    position: relative;
    background: repeating-linear-gradient(
      var(--grain),
      #8a5a2e 0 calc(var(--plank) - 1px),
      #6e451f 0 var(--plank)
    );
    box-shadow: inset 0 0 0 1px #432811;
  }

  .cross {
    --grain: 90deg;
    background: repeating-linear-gradient(
      var(--grain),
      #7a4d26 0 calc(var(--plank) - 1px),
      #613c1a 0 var(--plank)
    );
  }

  .shielded {
    background: radial-gradient(#3b3873, #24224d);
    box-shadow:
      inset 0 0 0 2px #24224d,
      inset 0 0 0 3.5px var(--gold);
  }

  .vanishing::before {
    content: '';
    position: absolute;
    inset: 0;
    background: repeating-linear-gradient(
      45deg,
      rgb(12 10 24 / 0.75) 0 5px,
      rgb(12 10 24 / 0.25) 0 11px
    );
  }

  .lit::after {
    content: '';
    position: absolute;
    inset: 0;
    background: radial-gradient(closest-side, rgb(255 240 190 / 0.55), rgb(255 240 190 / 0.12));
    box-shadow: inset 0 0 0 3px #fff3c9;
  }

  .number,
  .shield {
    position: absolute;
    z-index: 1;
    top: 0.25em;
    font-size: clamp(10px, 17cqw / var(--width), 26px);
    line-height: 1;
  }

  .closed {
    position: absolute;
    inset: 0;
    background: rgb(12 10 24 / 0.6);
  }

  .number {
    left: 0.35em;
    color: #fff3d6;
  }

  .shield {
    right: 0.3em;
  }

  button {
    position: absolute;
    z-index: 3;
    inset: 0;
    width: 100%;
    height: 100%;
    outline-color: #fff;
    outline-offset: -3px;
  }

  button:not(.toggle)::before {
    content: '';
    position: absolute;
    inset: 3px;
    border: 2px dashed #fff;
    border-radius: 8px;
  }

  button:not(.toggle)[aria-pressed='true']::before {
    content: '✓';
    display: grid;
    place-items: center;
    border: 3px solid #fff;
    background: rgb(18 18 30 / 0.55);
    color: #fff;
    font-size: calc(45cqw / var(--width));
  }
</style>
