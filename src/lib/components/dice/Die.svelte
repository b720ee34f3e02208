<script lang="ts">
  import { untrack } from 'svelte';
  import { afterPaint, prefersStillness } from '../../device/motion';
  import { playSound } from '../../device/audio/sound';
  import { t } from '../../language/messages.svelte';
  import { drawDie, EDGE, NUMERAL_DROP, NUMERAL_SIZE, tiltOf } from './die-drawing';
  import type { Sides } from './polyhedra';
  import { tumble } from './tumble';

  interface Props {
    sides: Sides;
    /** Null before the first roll. */
    value: number | null;
    /** The die tumbles whenever this grows, so the same number twice still looks rolled. */
    rollId?: number;
    /** For a die that is only put on the table as it is rolled. */
    isThrown?: boolean;
  }

  const { sides, value, rollId = 0, isThrown = false }: Props = $props();
  let lastRoll = untrack(() => (isThrown ? -1 : rollId));
  /** The roll that is in the air. */
  let thrown: number | null = $state(null);
  /** Not `rollId`, which may grow by several at once. */
  let throwCount = $state(0);
  // In the air it is drawn on a canvas. As SVG, each frame would have the page laid out again.
  let canvas: HTMLCanvasElement | undefined = $state();
  const roll = $derived(rollId);
  let isAloft = $state(false);
  /** What the die shows where it lies, which a throw changes only as it lands. */
  let lying = $state(untrack(() => (isThrown ? null : value)));
  const top = $derived(lying ?? sides);
  const faces = $derived(drawDie(sides, top, 0));

  $effect.pre(() => {
    const isNew = roll > lastRoll;
    lastRoll = roll;
    if (isNew) {
      untrack(() => (throwCount += 1));
      void afterPaint().then(() => playSound('dice'));
    }
    thrown = isNew && !prefersStillness() ? roll : null;
  });

  $effect.pre(() => {
    if (thrown === null) [lying, isAloft] = [value, false];
  });

  $effect(() => {
    if (!canvas || thrown === null) return;
    return tumble(canvas, sides, value ?? sides, (isUp) =>
      isUp ? (isAloft = true) : (thrown = null),
    );
  });
</script>

<span style:--tilt={tiltOf(throwCount)}>
  <svg
    class={{ thrown: isAloft }}
    viewBox="-50 -50 100 100"
    role="img"
    aria-label={value === null ? t('die.unrolled', { sides }) : t('die.showing', { sides, value })}
  >
    {#each faces as { number, corners, matrix, fill }, index (index)}
      <polygon points={corners.join(' ')} {fill} stroke={EDGE.color} stroke-width={EDGE.width} />
      {#if number === top}
        <text
          opacity={lying === null ? 0.3 : 1}
          transform="matrix({matrix.join(' ')})"
          y={NUMERAL_SIZE[sides] * NUMERAL_DROP}
          font-size={NUMERAL_SIZE[sides]}
        >
          {lying === null ? '?' : number}
        </text>
      {/if}
    {/each}
  </svg>
  {#if thrown !== null}<canvas bind:this={canvas} aria-hidden="true"></canvas>{/if}
</span>

<style>
  span {
    position: relative;
    display: block;
    flex: none;
    width: var(--die, 96px);
    height: var(--die, 96px);
    color: var(--paper-ink);
    font-family: var(--display);
    font-weight: 700;
    forced-color-adjust: none;
  }

  svg,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
  }

  .thrown {
    opacity: 0;
  }

  text {
    fill: currentColor;
    text-anchor: middle;
  }

  @media (prefers-reduced-motion: reduce) {
    svg {
      rotate: var(--tilt);
    }
  }
</style>
