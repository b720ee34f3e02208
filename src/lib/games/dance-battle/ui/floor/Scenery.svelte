<script lang="ts" module>
  import { range } from '../../../../engine/lists';

  const WINDOW = 'v-76a24 24 0 0 1 48 0v76z';
  const PANES = 'm24 0v-100m-24 36h48m-48 32h48';
  /** The left edges of the windows. The chandelier has the middle of the wall. */
  const SILLS = range(9).flatMap((index) => [60 + 76 * index, -108 - 76 * index]);
  const GLASS = SILLS.map((x) => `M${x} 0${WINDOW}`).join('');
  const FRAMES = SILLS.map((x) => `M${x} 0${WINDOW}${PANES}`).join('');
  const STARS = SILLS.map(
    (x, index) =>
      `M${x + 9 + ((index * 7) % 11)} -${72 + ((index * 5) % 14)}h.1M${x + 36} -${44 + ((index * 9) % 15)}h.1`,
  ).join('');

  const ROWS = [0, 16, 37, 64, 100];
  const spread = (column: number, row: number): string =>
    `${column * (0.2 + ROWS[row] / 420) * 100} ${ROWS[row]}`;
  const PARQUET = range(4)
    .flatMap((row) =>
      range(12, -6)
        .filter((column) => (column + row) % 2 === 0)
        .map(
          (column) =>
            `M${spread(column, row)}L${spread(column + 1, row)}L${spread(column + 1, row + 1)}L${spread(column, row + 1)}z`,
        ),
    )
    .join('');
</script>

<script lang="ts">
  import { horizonOf, type Size } from './floor-plan';

  /** The room itself. It is a still picture, whose parts are only moved and dimmed. */
  interface Props {
    room: Size;
    /** Where the wall meets the floor. */
    horizon: number;
    /** Where the chandelier's light falls, unless all the floor is lit. */
    light?: { x: number; y: number; width: number };
    /** The Duel leaves nothing but the spotlight. */
    isDark: boolean;
  }

  const { room, horizon, light, isDark }: Props = $props();
  const { width, height } = $derived(room);
  const wall = $derived(Math.max(0.25, Math.min(horizon / 128, width / 320)));
  const lamp = $derived(Math.max(0.4, Math.min(horizon / 130, width / 300, 2.2)));
  const deepest = $derived(height - Math.min(horizon, horizonOf(room)));
</script>

<div class={['scenery', { dark: isDark, map: !light }]} aria-hidden="true">
  <svg
    class="wall"
    viewBox="-720 -110 1440 110"
    style:transform="translate({width / 2 - 720}px, {horizon - 110}px) scale({wall})"
  >
    <path d={GLASS} fill="#14132b" opacity=".7" />
    <path d={STARS} stroke="#fff3c9" stroke-width="1.6" stroke-linecap="round" opacity=".7" />
    <path d={FRAMES} fill="none" stroke="#c9a04a" stroke-opacity=".5" stroke-width="1.5" />
  </svg>
  <svg
    class="parquet"
    viewBox="-100 0 200 100"
    preserveAspectRatio="none"
    style:height="{deepest}px"
    style:transform="translateY({horizon}px)"
  >
    <path d="M-100 0h200v100h-200z" fill="#5d3a1a" />
    <path d={PARQUET} fill="#8a5a2e" />
    <path d="M-100 0h200" stroke="#c9a04a" stroke-width="5" vector-effect="non-scaling-stroke" />
  </svg>
  <div class="night"></div>
  <svg
    class="beam"
    viewBox="-50 0 100 100"
    preserveAspectRatio="none"
    style:transform={light &&
      `translateX(${width / 2 - 200}px) skewX(${Math.atan2(light.x - width / 2, light.y)}rad) scale(${light.width / 400}, ${light.y / 368})`}
  >
    <path d="M-7 0h14l43 92h-100z" opacity=".13" />
    <ellipse cy="92" rx="50" ry="7" opacity=".34" />
  </svg>
  <svg
    class="chandelier"
    viewBox="-60 0 120 64"
    style:transform="translateX({width / 2 - 60}px) scale({lamp})"
  >
    <ellipse cy="26" rx="58" ry="30" fill="#fff3c9" opacity=".07" />
    <ellipse cy="26" rx="44" ry="20" fill="#fff3c9" opacity=".07" />
    <path
      d="M0 0v44M-36 28q4 18 36 12q32 6 36-12M-18 26q2 12 18 14q16-2 18-14"
      stroke="#f3cd72"
      stroke-width="2"
    />
    <path d="M-36 22v-3M-18 20v-3M18 20v-3M36 22v-3" stroke="#fff3c9" stroke-width="5" />
    <path
      d="M-28 44v3M-14 46v4M0 49v5M14 46v4M28 44v3"
      stroke="#fff3c9"
      stroke-width="2"
      opacity=".7"
    />
  </svg>
</div>

<style>
  .scenery,
  .night {
    position: absolute;
    inset: 0;
  }

  .scenery {
    background: radial-gradient(ellipse 75% 70% at 50% 42%, #4b4585, #15142a);
  }

  svg {
    position: absolute;
    top: 0;
    left: 0;
    max-width: none;
    transition: 0.5s ease-in-out;
    /* Chromium moves an SVG off the main thread by this, but not by `translate` or `scale`. */
    transition-property: transform, opacity;
  }

  .wall {
    width: 1440px;
    height: 110px;
    transform-origin: 50% 100%;
  }

  .parquet {
    width: 100%;
  }

  .map .parquet {
    opacity: 0.3;
  }

  .night {
    background: #08071a;
    opacity: 0;
    transition: opacity 0.8s;
  }

  .dark .night {
    opacity: 0.72;
  }

  .beam {
    width: 400px;
    height: 400px;
    fill: #fff3c9;
    transform-origin: 50% 0;
  }

  .map .beam {
    opacity: 0;
    transition: none;
  }

  .chandelier {
    width: 120px;
    height: 64px;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    transform-origin: 50% 0;
  }
</style>
