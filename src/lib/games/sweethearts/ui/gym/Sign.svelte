<script lang="ts" module>
  import type { Seat } from '../../../../engine/game';

  /** What one guest feels for another, or alone if both seats are theirs. */
  export interface SignBetween {
    kind: 'loves' | 'mutual' | 'broken' | 'suspected';
    from: Seat;
    to: Seat;
  }
</script>

<script lang="ts">
  import type { Spot } from './floor-plan';

  const { kind, from, to }: { kind: SignBetween['kind']; from: Spot; to: Spot } = $props();
  /** It goes overhead where there is no room between them. */
  const rise = $derived(from.x === to.x ? 1.12 : from.side && to.side ? 1.02 : 0.66);
</script>

<svg
  class={kind}
  viewBox="-30 -20 60 40"
  aria-hidden="true"
  style:translate="{(from.x + to.x) / 2}px {(from.y + to.y) / 2 - from.size * rise}px"
  style:scale="{(from.size / 105) * (to.x < from.x ? -1 : 1)}
  {from.size / 105}"
>
  <g>
    {#if kind === 'loves'}
      <path class="arrow" d="M-26 0h52m-7-6l7 6l-7 6M-29-5l4 5l-4 5" />
    {/if}
    {#if kind === 'broken'}
      <path class="heart" d="M-3 14c-24-15-14-31 0-19l-3 6l4 4z" transform="rotate(-12 0 14)" />
      <path class="heart" d="M3 14c24-15 14-31 0-19l-3 6l4 4z" transform="rotate(12 0 14)" />
    {:else}
      <path class="heart" d="M0 14c-24-15-14-31 0-19c14-12 24 4 0 19z" />
    {/if}
    {#if kind === 'mutual'}
      <path class="heart" d="M-21-6c-9-6-5-12 0-7c5-5 9 1 0 7zM21-8c-9-6-5-12 0-7c5-5 9 1 0 7z" />
    {:else if kind === 'suspected'}
      <path
        class="query"
        d="M-3-1c0-4 6-4 6 0c0 2-3 2-3 5M0 8v.1"
        transform={to.x < from.x ? 'scale(-1 1)' : undefined}
      />
    {/if}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    top: -20px;
    left: -30px;
    width: 60px;
    height: 40px;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  g {
    animation: beat 0.5s 0.5s ease-out backwards;
  }

  .heart {
    fill: #ff4f8b;
    stroke: #ffe3f0;
    stroke-width: 1.2;
  }

  .broken .heart {
    fill: #a77bc4;
  }

  .arrow {
    stroke: var(--gold);
    stroke-width: 2.5;
  }

  .query {
    stroke: #fff;
    stroke-width: 2;
  }

  @keyframes beat {
    from {
      transform: scale(0);
    }

    60% {
      transform: scale(1.35);
    }
  }
</style>
