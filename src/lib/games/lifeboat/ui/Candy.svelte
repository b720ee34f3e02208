<script lang="ts" module>
  import { range } from '../../../engine/lists';
  import type { Color } from '../candies';

  /** Each color has a shape of its own, so none is told by hue alone. */
  const LOOKS: Record<Color, { fill: string; edge: string; path: string }> = {
    red: { fill: '#f2474f', edge: '#8f1420', path: 'm20 36c-26-16-18-38 0-26c18-12 26 10 0 26z' },
    orange: {
      fill: '#ff9a2e',
      edge: '#a04c00',
      path: 'm16.5 6q3.5-5 7 0l13 23q2.5 6-4 6h-25q-6.5 0-4-6z',
    },
    yellow: {
      fill: '#ffe14d',
      edge: '#9a7a00',
      path: 'm20 2l5.8 11l12.2 2.2l-8.6 9l1.7 12.3l-11.1-5.5l-11.1 5.5l1.7-12.3l-8.6-9l12.2-2.2z',
    },
    green: {
      fill: '#4fd16b',
      edge: '#15692b',
      path: 'm11 5h18q6 0 6 6v18q0 6-6 6h-18q-6 0-6-6v-18q0-6 6-6z',
    },
    blue: { fill: '#55aaff', edge: '#144d99', path: 'm20 4a16 16 0 1 0 0 32a16 16 0 1 0 0-32z' },
    purple: { fill: '#bd7bff', edge: '#5a229c', path: 'm20 1l16 19l-16 19l-16-19z' },
  };
  const GOLDEN_ANGLE = 2.4;
</script>

<script lang="ts">
  /** More than one makes a heap, which spills out of the box. */
  const { color, count = 1 }: { color: Color; count?: number } = $props();
  const { fill, edge, path } = $derived(LOOKS[color]);
</script>

<!-- Offsets go into the paths: a sea full of transforms is slow to paint. -->
<svg viewBox="0 0 40 40" aria-hidden="true" data-candy>
  {#each range(count).reverse() as index (index)}
    {const x = Math.cos(index * GOLDEN_ANGLE) * Math.sqrt(index) * 10.8}
    {const y = Math.sin(index * GOLDEN_ANGLE) * Math.sqrt(index) * 9.7}
    <g class={{ spare: index > 0 }}>
      <path d="M{x} {y + 0.5}{path}" fill={edge} stroke={edge} stroke-width="2.5" />
      <path d="M{x} {y - 0.5}{path}" {fill} stroke={edge} stroke-width="1.2" />
      <path class="gleam" d="M{x + 14} {y + 19}q1-4 5-5" />
    </g>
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

  @container scene (max-height: 330px) {
    .spare {
      display: none;
    }
  }
</style>
