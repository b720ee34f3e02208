<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersStillness } from '../device/motion';
  import { playSound } from '../device/sound';
  import { drawDie, TUMBLE_MS } from './die-drawing';
  import type { Sides } from './polyhedra';

  interface Props {
    sides: Sides;
    /** Null before the first roll. */
    value: number | null;
    /** The die tumbles whenever this grows, so the same number twice still looks rolled. */
    rollId?: number;
    /** For a die that is only put on the table as it is rolled. */
    isThrown?: boolean;
  }

  const NUMERAL: Record<Sides, number> = { 4: 27, 6: 36, 8: 26, 10: 28, 12: 24, 20: 19 };

  const { sides, value, rollId = 0, isThrown = false }: Props = $props();
  let left = $state(0);
  let lastRoll = untrack(() => (isThrown ? -1 : rollId));
  const roll = $derived(rollId);
  const faces = $derived(drawDie(sides, value ?? sides, left ** 2 * 9));

  $effect(() => {
    const isNew = roll > lastRoll;
    lastRoll = roll;
    if (isNew) untrack(() => playSound('dice'));
    if (!isNew || prefersStillness()) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function tumble() {
      left = Math.max(0, 1 - (performance.now() - start) / TUMBLE_MS);
      if (left > 0) frame = requestAnimationFrame(tumble);
    });
    return () => {
      cancelAnimationFrame(frame);
      left = 0;
    };
  });
</script>

<svg
  viewBox="-50 -50 100 100"
  role="img"
  aria-label={value === null ? `d${sides}, not rolled` : `d${sides} showing ${value}`}
  style:transform="translateY({-Math.abs(Math.sin(left * 7)) * left * 30}%)"
>
  {#each faces as { number, points, matrix, shade, isLegible } (number)}
    <polygon {points} fill="hsl(40 {85 - shade * 45}% {96 - shade * 38}%)" />
    {#if (left > 0 && isLegible) || number === (value ?? sides)}
      <text
        opacity={value === null ? 0.3 : 1}
        transform={matrix}
        y={NUMERAL[sides] * 0.36}
        font-size={NUMERAL[sides]}
      >
        {value === null ? '?' : number}
      </text>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--die, 96px);
    height: var(--die, 96px);
  }

  polygon {
    stroke: #6d5230;
    stroke-width: 1.2;
    stroke-linejoin: round;
  }

  text {
    fill: var(--paper-ink);
    font-family: var(--display);
    font-weight: 700;
    text-anchor: middle;
  }
</style>
