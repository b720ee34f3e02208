<script lang="ts" module>
  export type Pose = 'hold' | 'dance' | 'cheer' | 'slump';

  /** From the feet up, facing the other partner on the right. */
  const POSES: Record<Pose, { arms: string; legs: string; mouth: string }> = {
    hold: {
      arms: 'M-7-68l-11 10l10 8M7-68l7 10l9-5',
      legs: 'M-4-42l-3 39h-4M4-42l3 39h5',
      mouth: 'M-2 4q3 3 6 0',
    },
    dance: {
      arms: 'M-7-68l-14-2l-9-12M7-68l11-7l5-16',
      legs: 'M-4-42l-9 20l-15 8M4-42l5 39h5',
      mouth: 'M-3 3.5q4 5 8 0',
    },
    cheer: {
      arms: 'M-7-69l-12-9l-8-16M7-68l10-6l6-14',
      legs: 'M-4-42l-10 39h-4M4-42l7 39h5',
      mouth: 'M-3 3q4 7 8 0z',
    },
    slump: {
      arms: 'M-8-67l-6 14l1 13M8-67l5 14l-1 13',
      legs: 'M-4-42l2 20l-5 19h-4M4-42l-1 20l4 19h5',
      mouth: 'M-2 6q3-3 6 0',
    },
  };

  const TAILCOAT = 'M-9-72q9-3 18 0l1 18l-1 15h-12l-6 15l-5-3l4-27z';
  const GOWN = 'M-8-71q8 2 16 0l-2 18q11 20 13 51q-26 7-53-2q6-32 28-49z';
  const SHIRT = 'M-4-73l4 10l4-10z';
  const FLOUNCES = 'M-6-53h12M-28-19q22 10 45 3';
</script>

<script lang="ts">
  import { HATS, MASK } from '../../../../components/players/costumes';
  import { TOKEN_INK, tokenLook } from '../../../../players/tokens';

  /** One dancer: a player's own color, shape and hat, dressed for the ball. */
  interface Props {
    token: number;
    /** Picks another hat, for a partner who has no token of their own. */
    hat?: number;
    wearsGown: boolean;
    isMasked: boolean;
    pose: Pose;
  }

  const { token, hat = token, wearsGown, isMasked, pose }: Props = $props();
  const { path, color, isHollow } = $derived(tokenLook(token));
  const { arms, legs, mouth } = $derived(POSES[pose]);
  const limbs = $derived(wearsGown ? arms : arms + legs);
</script>

<svg
  viewBox="-40 -112 80 116"
  aria-hidden="true"
  class={{ hollow: isHollow, gown: wearsGown }}
  style:--own={color}
  style:--dark={TOKEN_INK}
>
  <path class="edge" d={limbs} />
  <path class="limbs" d={limbs} />
  <path class="dress" d={wearsGown ? GOWN : TAILCOAT} />
  <path class="trim" d={wearsGown ? FLOUNCES : SHIRT} />
  <path
    class="emblem"
    d={path}
    transform={wearsGown ? 'translate(-12 -39) scale(.42)' : 'translate(-6 -59) scale(.3)'}
  />
  <g transform="translate(0 {pose === 'slump' ? -80 : -83})">
    <circle r="10" />
    {#if isMasked}<path class="mask" d={MASK} />{:else}<path
        class="eyes"
        d="M-2.5 0v.1M4.5 0v.1"
      />{/if}
    <path d={mouth} />
    <path class="hat" d={HATS[hat % HATS.length]} />
  </g>
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
    fill: none;
    stroke: var(--dark);
    stroke-width: 1.1;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .gown {
    scale: -1 1;
  }

  .edge {
    stroke-width: 7.2;
  }

  .limbs {
    stroke: var(--own);
    stroke-width: 5;
  }

  .gown .edge {
    stroke-width: 5.8;
  }

  .gown .limbs {
    stroke-width: 3.6;
  }

  .dress,
  .hat,
  .hollow .emblem {
    fill: var(--own);
  }

  .trim,
  circle {
    fill: #fff1d6;
  }

  .gown .trim {
    fill: none;
    stroke: #fff1d6;
    stroke-width: 2.2;
  }

  .emblem,
  .mask {
    fill: var(--dark);
    fill-rule: evenodd;
    stroke: none;
  }

  .eyes {
    stroke-width: 2.8;
  }

  .hollow .dress {
    fill: #3a3058;
    stroke: var(--own);
    stroke-width: 2.4;
  }
</style>
