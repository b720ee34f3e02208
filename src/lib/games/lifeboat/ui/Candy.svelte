<script lang="ts">
  import { range } from '../../../engine/lists';
  import type { Color } from '../candies';
  import { LOOKS } from './looks';

  const GOLDEN_ANGLE = 2.4;

  /** More than one makes a heap, which spills out of the box. */
  const { color, count = 1 }: { color: Color; count?: number } = $props();
  const { fill, edge, path } = $derived(LOOKS[color]);
</script>

<!-- Offsets go into the paths: a sea full of transforms is slow to paint. -->
<svg viewBox="0 0 40 40" aria-hidden="true" data-candy>
  {#each range(count).reverse() as index (index)}
    {const x = Math.cos(index * GOLDEN_ANGLE) * Math.sqrt(index) * 10.8}
    {const y = Math.sin(index * GOLDEN_ANGLE) * Math.sqrt(index) * 9.7}
    {const spare = index > 0}
    <path class={{ spare }} d="M{x} {y + 0.5}{path}" fill={edge} stroke={edge} stroke-width="2.5" />
    <path class={{ spare }} d="M{x} {y - 0.5}{path}" {fill} stroke={edge} stroke-width="1.2" />
    <path class={['gleam', { spare }]} d="M{x + 14} {y + 19}q1-4 5-5" />
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--candy, 28px);
    height: var(--candy, 28px);
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .gleam {
    fill: none;
    stroke: rgb(255 255 255 / 0.8);
    stroke-width: 3;
  }

  .spare {
    display: var(--spare-display, inline);
  }

  /* Whatever such a query styles is restyled at each new size of the scene, so it leaves the paths alone. */
  @container scene (max-height: 330px) {
    svg {
      --spare-display: none;
    }
  }
</style>
