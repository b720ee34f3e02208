<script lang="ts">
  import { type Size, type Spot, wallScale } from './plan';

  /** The wall, the door and the pavement: a still picture, in which only the light moves. */
  interface Props {
    room: Size;
    horizon: number;
    /** Whom the lamp is on. With nobody, it lights the whole queue. */
    light?: Spot & { width: number };
    isOpen?: boolean;
  }

  const { room, horizon, light, isOpen }: Props = $props();
  const id = $props.id();
  const windows = (sill: number): string =>
    [-200, -110, 34].map((x) => `M${x} ${sill}v-48h36v48zm18 0v-48m-18 22h36`).join('');
  const { width, height } = $derived(room);
  const scale = $derived(wallScale(width, horizon));
  const door = $derived(Math.min(width * 0.76, width - 86 * scale));
  const lamp = $derived(horizon - 124 * scale);
  const pool = $derived(light ?? { x: width / 2, y: height * 0.9, width: width * 1.1 });
  const drop = $derived(pool.y - lamp);
</script>

<svg class="still" aria-hidden="true">
  <radialGradient id="{id}-glow" gradientUnits="userSpaceOnUse" cx="0" cy="-100" r="300">
    <stop stop-color="#9a4f3c" /><stop offset=".5" stop-color="#4d2a30" />
    <stop offset="1" stop-color="#241b27" />
  </radialGradient>
  <pattern id="{id}-bricks" width="28" height="22" patternUnits="userSpaceOnUse">
    <path d="M0 .5h28M0 11.5h28M7 0v11M21 11v11" stroke="#140f18" opacity=".3" />
  </pattern>
  <pattern id="{id}-rain" width="71" height="89" patternUnits="userSpaceOnUse">
    <path d="M9 2l-3 15M33 46l-4 19M58 18l-2 12M50 74l-2 10" stroke="#cfe3ff" opacity=".3" />
  </pattern>
  <g transform="translate({door} {horizon}) scale({scale})">
    <path d="M-2000-900h3000v900h-3000z" fill="url(#{id}-glow)" />
    <path d="M-2000-900h3000v900h-3000z" fill="url(#{id}-bricks)" />
    <g stroke="#211820" stroke-width="4">
      <path d={windows(-164)} fill="#e0a85e" />
      <path d={windows(-244)} fill="#2c3852" />
      <path d="M-222-900v900M-227-40h10M-227-140h10" />
    </g>
    <path d="M-2000 0h3000v1200h-3000z" fill="#1d2735" />
    <path d="M-28 0h56l120 600h-620z" fill="#6e182b" />
    <path
      d="M-240 14h44m-26 7h50M48 30h34M-260 96h40M62 120h40m-28 8h50M-250 190h30"
      stroke="#7f9cc4"
      stroke-width="3"
      stroke-linecap="round"
      opacity=".25"
    />
    <path d="M-34 0v-72a34 34 0 0 1 68 0v72z" fill="#211820" />
    <path d="M-28 0v-70h56v70zM-28-74a28 27 0 0 1 56 0z" fill="#ffd68a" />
    <path d="M0-74v-28m0 28l-20-20m20 20l20-20" stroke="#211820" stroke-width="2" />
    <g class={['door', { open: isOpen }]}>
      <path d="M-28 0v-70h56v70z" fill="#1f5a4c" />
      <path d="M-10-58h20v6h-20zM-22-34h4v4h-4z" fill="#ffd68a" />
    </g>
    <path d="M41-56q18-9 36 0l4 38h-8v24h-11l-3-20l-3 20h-11v-24h-8z" fill="#33406b" />
    <circle cx="59" cy="-71" r="11" fill="#d9a47c" />
    <path d="M44-75l3-13h24l3 13zM50-72h18v4h-18zM41-42h36v7h-36z" fill="#232c4d" />
    <path d="M47-79h24M59-54v3m0 3v3m0 13v3" stroke="#f3cd72" stroke-width="3" />
    <circle cy="-124" r="20" fill="#ffe7ae" opacity=".2" />
    <circle cy="-124" r="7" fill="#fff6d8" />
    <path d="M-15-125q2-11 13-12v-9h-6v-3h16v3h-6v9q11 1 13 12z" fill="#11131c" />
  </g>
  <rect width="100%" height="100%" fill="url(#{id}-rain)" />
</svg>
<svg
  class={['beam', { wide: !light }]}
  aria-hidden="true"
  viewBox="-50 0 100 100"
  style:transform="translate({door - 200}px, {lamp}px) skewX({Math.atan2(pool.x - door, drop)}rad)
  scale({pool.width / 400}, {drop / 384})"
>
  <path d="M-2 0h4l48 96h-100z" opacity=".22" />
  <ellipse cy="96" rx="50" ry="4" opacity=".5" />
</svg>

<style>
  svg {
    position: absolute;
    top: 0;
    left: 0;
  }

  .still {
    width: 100%;
    height: 100%;
  }

  .door {
    transform-origin: 28px 0;
    transition: scale 0.6s;
  }

  .open {
    scale: 0.2 1;
  }

  .beam {
    width: 400px;
    max-width: none;
    height: 400px;
    fill: #ffe7ae;
    transform-origin: 50% 0;
    transition: 0.5s ease-in-out;
    transition-property: transform, opacity;
  }

  .wide {
    opacity: 0.35;
  }
</style>
