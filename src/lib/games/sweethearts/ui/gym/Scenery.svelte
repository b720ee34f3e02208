<script lang="ts" module>
  import { range } from '../../../../engine/lists';

  const FLAG_COLORS = ['#ff9bbd', '#ffd666', '#b79bff', '#8fe0d0'];
  /** Of one swag of bunting. */
  const SWAG = 176;
  const FLAG = 22;
  const sag = (x: number): number => 4 + 22 * Math.abs(Math.sin((Math.PI * x) / SWAG));
  const KNOTS = range(64, -32).map((index) => index * FLAG);
  const CORD = `M${KNOTS.map((x) => `${x} ${sag(x).toFixed(1)}`).join('L')}`;
  const FLAGS = FLAG_COLORS.map((fill, color) => ({
    fill,
    d: KNOTS.filter((_, index) => index % FLAG_COLORS.length === color)
      .map((x) => `M${x + 2} ${sag(x + 2)}L${x + 20} ${sag(x + 20)}L${x + 11} ${sag(x + 11) + 18}z`)
      .join(''),
  }));

  const WINDOWS = [118, 206, 294, 382, 470, -264, -352, -440, -528];
  const GLASS = WINDOWS.map((x) => `M${x}-140h58v56h-58z`).join('');
  const PANES = WINDOWS.map((x) => `M${x}-112h58m-39-28v56m20 0v-56`).join('');
  const BOARDS = range(41, -20)
    .map((index) => `M${index * 9} 0L${index * 21} 100`)
    .join('');
  /** What the mirror ball throws, spread by the golden angle. */
  const SPECKS = range(56)
    .map((index) => {
      const reach = 12 + 13 * Math.sqrt(index);
      return `M${(reach * Math.cos(index * 2.4)).toFixed(1)} ${(reach * Math.abs(Math.sin(index * 2.4))).toFixed(1)}h.01`;
    })
    .join('');
  const HEART = 'M0 9c-16-10-9-21 0-13c9-8 16 3 0 13z';
</script>

<script lang="ts">
  import type { Point } from './floor-plan';

  /** The gym itself. It is a still picture, whose parts are only moved and dimmed. */
  interface Props {
    room: Point;
    /** Where the wall meets the floor. */
    horizon: number;
    /** Where the mirror ball's light falls. */
    light: Point & { width: number };
    /** Leaves little but that light. */
    isDark: boolean;
  }

  const { room, horizon, light, isDark }: Props = $props();
  const middle = $derived(room.x / 2);
  const wall = $derived(Math.max(0.5, Math.min(horizon / 190, room.x / 350)));
</script>

<div class={['scenery', { dark: isDark }]} aria-hidden="true">
  <svg
    class="wall"
    viewBox="-700 -200 1400 200"
    style:transform="translate({middle - 700}px, {horizon - 200}px) scale({wall})"
  >
    <path d="M-700-42h1400v42h-1400z" fill="#2d0f3a" opacity=".55" />
    <path d="M-700-42h1400" stroke="#ff9bbd" stroke-opacity=".3" stroke-width="2" />
    <path d={GLASS} fill="#1b1240" />
    <path d="M166-134a8 8 0 1 0 6 13a7 7 0 0 1-6-13z" fill="#fff3c9" />
    <path d={GLASS + PANES} stroke="#9a5c9a" stroke-width="2" />
    <!-- A basketball hoop, with balloons tied to it -->
    <path d="M-172-138h54v38h-54z" fill="#b98bb8" stroke="#e9cfe3" stroke-width="2" />
    <path d="M-155-122h20v15h-20z" stroke="#7d1f4f" stroke-width="2" />
    <path d="M-156-104l5 20l6-20l6 20l5-20M-154-95h18M-151-84h12" stroke="#f6d9e3" />
    <path d="M-158-105h26" stroke="#ff9a62" stroke-width="3" />
    <!-- The stage -->
    <path d="M-96-160h192v104h-192z" fill="#8a3478" />
    <path d={HEART} transform="translate(0 -106) scale(4.6)" fill="#e87aa8" />
    <path
      d="M-100-164h34q0 48-24 68q8 20 6 40h-16zM100-164h-34q0 48 24 68q-8 20-6 40h16z"
      fill="#b02a66"
    />
    <path
      d="M-88-160q2 38-7 62M-77-160q0 38-15 62M88-160q-2 38 7 62M77-160q0 38 15 62"
      stroke="#7d1f4f"
      stroke-width="2"
    />
    <path
      d="M-102-168h204v12q-17 12-34 0q-17 12-34 0q-17 12-34 0q-17 12-34 0q-17 12-34 0q-17 12-34 0z"
      fill="#c93677"
    />
    <path d="M-106-56h212v56h-212z" fill="#4a1850" />
    <path d="M-107-56h214" stroke="#d9a066" stroke-width="4" />
    <!-- The band: a double bass, drums and a saxophone -->
    <g fill="#1c0824" stroke="#1c0824" stroke-width="3.5">
      <path
        d="M-62-96h12l2 22h-16zM-60-74v14M-52-74v14M-7-98h14l2 22h-18zM46-96h12l2 22h-16zM48-74l-2 14M56-74l3 14"
      />
      <path d="M-52-93l12-5M-7-95l-9 5l-5-9M7-95l9 4l6-10" fill="none" />
      <path d="M-56-112a6 6 0 1 0 .01 0zM0-114a6 6 0 1 0 .01 0zM52-112a6 6 0 1 0 .01 0z" />
    </g>
    <path d="M-40-92q8 1 5 11q8 8 3 18q-9 6-19-2q-3-10 5-17q-1-9 6-10z" fill="#d9803f" />
    <path d="M-42-66l5-46" stroke="#5a2a18" stroke-width="2.5" />
    <path d="M0-84a13 13 0 1 0 .01 0z" fill="#fff7e6" stroke="#ff9bbd" stroke-width="3" />
    <path d={HEART} transform="translate(0 -71) scale(.6)" fill="#e8357a" />
    <path d="M-28-88l14-2M15-90l15 2M22-88v29" stroke="#ffd666" stroke-width="2" />
    <path d="M47-103l-5 4l2 20q-3 8-8 1l-1-5" stroke="#ffd666" stroke-width="4" />
    <path d="M30-84l9-3" stroke="#ffd666" stroke-width="3" />
    <path
      d="M-187-84q6 40 2 84M-200-70q12 30 15 70M112-62q3 30 6 62M130-56q-8 26-12 56"
      stroke="#f6d9e3"
      stroke-opacity=".5"
    />
    <path
      d="M-187-84c-16-8-12-26 0-26s16 18 0 26zM130-54c-14-8-11-24 0-24s14 16 0 24z"
      fill="#ff9bbd"
    />
    <path
      d="M-200-68c-14-8-11-24 0-24s14 16 0 24zM113-60c-14-8-11-24 0-24s14 16 0 24z"
      fill="#b79bff"
    />
  </svg>
  <svg
    class="boards"
    viewBox="-100 0 200 100"
    preserveAspectRatio="none"
    style:transform="translateY({horizon}px) scaleY({Math.max(0, room.y - horizon) / 400})"
  >
    <path d={BOARDS} stroke="#2a0c2c" stroke-opacity=".3" />
    <path
      d="M-82 56a82 30 0 1 0 164 0a82 30 0 1 0-164 0M-100 56h18M82 56h18M-100 0h200"
      stroke="#ffc8e1"
      stroke-opacity=".3"
      stroke-width="2"
    />
  </svg>
  <svg class="specks" viewBox="-80 -8 160 110" preserveAspectRatio="none">
    <path d={SPECKS} stroke="#ffe3f0" stroke-opacity=".3" stroke-width={4 * wall} />
  </svg>
  <div class="night"></div>
  <svg
    class="beam"
    viewBox="-50 0 100 100"
    preserveAspectRatio="none"
    style:transform="translateX({middle - 200}px) skewX({Math.atan2(light.x - middle, light.y)}rad)
    scale({light.width / 400}, {light.y / 372})"
  >
    <path d="M-2 6h4l48 87h-100z" opacity=".13" />
    <ellipse cy="93" rx="50" ry="6" opacity=".3" />
  </svg>
  <svg
    class="rafters"
    viewBox="-700 0 1400 70"
    style:transform="translateX({middle - 700}px) scale({wall})"
  >
    <path d={CORD} stroke="#f6d9e3" />
    {#each FLAGS as { d, fill } (fill)}<path {d} {fill} />{/each}
    <circle cy="32" r="30" fill="#ffd9ea" opacity=".1" />
    <circle cy="32" r="23" fill="#ffd9ea" opacity=".14" />
    <path d="M0 0v16" stroke="#f6d9e3" stroke-width="1.5" />
    <circle cy="32" r="16" fill="#d9c4ee" />
    <path d="M-11 24h6v8h-8zM0 17l5 7h-5zM0 32h7l-2 8h-5z" fill="#fff" />
    <path d="M7 32h6l-2 8h-6zM-11 40h6l5 8zM-7 32h7v8h-5z" fill="#a988cc" />
    <path
      d="M-14 24h28M-16 32h32M-14 40h28M0 16v32q-14-16 0-32q14 16 0 32q-26-16 0-32q26 16 0 32"
      stroke="#6b4a8f"
      stroke-width=".7"
    />
    <path d="M-13 14l1.5 5l5 1.5l-5 1.5l-1.5 5l-1.5-5l-5-1.5l5-1.5z" fill="#fff" />
  </svg>
</div>

<style>
  .scenery,
  .night {
    position: absolute;
    inset: 0;
  }

  .scenery {
    background: radial-gradient(ellipse 85% 65% at 50% 25%, #8a3478, #471a52 65%, #290f35);
  }

  svg {
    position: absolute;
    top: 0;
    left: 0;
    max-width: none;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    /* Chromium moves an SVG off the main thread by this, but not by `translate` or `scale`. */
    transition: transform 0.6s ease-in-out;
  }

  .wall {
    width: 1400px;
    height: 200px;
    transform-origin: 50% 100%;
  }

  .boards {
    width: 100%;
    height: 400px;
    background: radial-gradient(ellipse 75% 85% at 50% 55%, #a5566a, #6b2d55 60%, #431a45);
    transform-origin: 50% 0;
  }

  .boards path,
  .specks path {
    vector-effect: non-scaling-stroke;
  }

  .specks {
    width: 100%;
    height: 100%;
  }

  .night {
    background: #16061e;
    opacity: 0;
    transition: opacity 0.6s;
  }

  .dark .night {
    opacity: 0.45;
  }

  .beam {
    width: 400px;
    height: 400px;
    fill: #ffe9c9;
    transform-origin: 50% 0;
    /* The light must not find a player before the die has landed. */
    transition-delay: 0.45s;
  }

  .dark .beam {
    transition-delay: 0s;
  }

  .rafters {
    width: 1400px;
    height: 70px;
    transform-origin: 50% 0;
  }
</style>
