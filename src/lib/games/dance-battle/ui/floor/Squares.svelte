<script lang="ts">
  import { t } from '../../../../language/messages.svelte';
  import { columnOf, floorOf, isShielded, rowOf, stageIndex, STAGES } from '../../floor';
  import { squareName, stageName } from '../words';
  import Shield from './Shield.svelte';

  /** A plan of one stage's floor, `--side` wide, for the rules and for setup. */
  interface Props {
    round: number;
    shields: number[][];
    /** Marks the squares that next round's floor lacks. */
    showsVanishing?: boolean;
    /** The squares that can be switched on and off, and those that are on. */
    choices?: number[];
    selected?: number[];
    onpick?(square: number): void;
  }

  const { round, shields, showsVanishing = true, choices = [], selected, onpick }: Props = $props();
  const stage = $derived(stageIndex(round));
</script>

<div
  class="floor unmirrored"
  role="group"
  aria-label={t('dance-battle.floor.label', { stage: stageName(stage) })}
  style:--width={STAGES[stage].width}
>
  <div class="tiles">
    {#each floorOf(round) as square (square)}
      {const shielded = $derived(isShielded(shields, square, round))}
      {const vanishing = $derived(showsVanishing && !floorOf(round + 1).includes(square))}
      {const label = $derived(squareName(square, shielded, vanishing))}
      {const isOpen = $derived(choices.includes(square))}
      <div
        class={[
          'square',
          { shielded, vanishing, cross: (columnOf(square) + rowOf(square)) % 2 === 1 },
        ]}
      >
        <span class="number display" role="img" aria-label={label} aria-hidden={isOpen}>
          {square}
        </span>
        {#if shielded}<span class="shield"><Shield /></span>{/if}
        {#if isOpen}
          <button
            class="toggle"
            aria-label={label}
            aria-pressed={selected?.includes(square)}
            onclick={() => onpick?.(square)}
          ></button>
        {/if}
      </div>
    {/each}
  </div>
</div>

<style>
  .floor {
    container: floor / size;
    position: relative;
    flex: none;
    width: var(--side);
    height: var(--side);
    overflow: hidden;
    border-radius: 6px;
    background: #0c0a18;
    box-shadow:
      0 0 0 2px #171629,
      0 0 0 3.5px #c9a04a;
    forced-color-adjust: none;
  }

  .tiles {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(var(--width), 1fr) / repeat(var(--width), 1fr);
    direction: ltr;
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

  .number,
  .shield {
    position: absolute;
    z-index: 1;
    top: 0.25em;
    font-size: clamp(12px, 14cqw / var(--width), 26px);
    line-height: 1;
  }

  .number {
    left: 0.35em;
    color: #fff3d6;
  }

  .shield {
    right: 0.3em;
  }

  /* There is no room beside a number of two digits. */
  @container floor (max-width: 170px) {
    .shield {
      inset: auto 2px 1px auto;
    }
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
</style>
