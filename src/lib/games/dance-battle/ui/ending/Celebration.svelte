<script lang="ts">
  import { range } from '../../../../engine/lists';
  import { spotsOf } from '../floor/floor-plan';
  import type { Tableau } from '../floor/tableau';

  /** Laid over the ballroom: crowns for the couples on its stage, confetti, and roses from the gallery. */
  const { tableau }: { tableau: Tableau } = $props();

  const CONFETTI = 72;
  const ROSES = 8;
  const COLORS = ['var(--gold)', '#ff8fb1', '#fff3d6', '#7fd4ff', '#c9a6ff'];

  let [width, height] = $state([0, 0]);
  const spots = $derived(spotsOf({ width, height }, tableau));

  /** From 0 to 1, and evenly scattered for any irrational `stride`. */
  const scatter = (index: number, stride: number): number => ((index + 1) * stride) % 1;
</script>

<div
  class="celebration unmirrored"
  aria-hidden="true"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0}
    {#each range(CONFETTI) as index (index)}
      {const across = scatter(index, 0.7549)}
      <!-- What falls in front of the winners falls out of sight, so that none stays on a face. -->
      <i
        style:left="{across * 100}%"
        style:top="{Math.abs(across - 0.5) < 0.27 ? 102 : 62 + scatter(index, 0.5698) * 36}%"
        style:rotate="{scatter(index, Math.SQRT2) * 180}deg"
        style:background={COLORS[index % COLORS.length]}
        style:animation-delay="{scatter(index, Math.E) * 2}s"
      ></i>
    {/each}
    {#each range(ROSES) as index (index)}
      {const side = index % 2 === 0 ? -1 : 1}
      <svg
        class="rose"
        viewBox="-10 -10 50 20"
        style:left="{50 + side * (12 + (index / ROSES) * 36)}%"
        style:top="{95 + scatter(index, 0.382) * 3}%"
        style:rotate="{side * 90 + 90 + scatter(index, Math.SQRT2) * 40 - 20}deg"
        style:--side={side}
        style:animation-delay="{0.5 + index * 0.2}s"
      >
        <path d="M4 0q18 3 34-1" fill="none" stroke="#2c7a45" stroke-width="2.4" />
        <path d="M18 1q3-9 11-8q-2 8-11 8M14 1q2 8 9 8q-1-7-9-8" fill="#3d9a58" />
        <path d="M7 0q-2-9-14-7l2 4l-4 3l4 3l-2 4q12 2 14-7" fill="#e0294b" />
        <path d="M-5-3q7 0 8 5M-5 3q3 0 5-3" fill="none" stroke="#8f0f2a" />
      </svg>
    {/each}
    {#each tableau.dancers as { seat } (seat)}
      {const { x, y, size } = $derived(spots.get(seat)!)}
      <svg
        class="crown"
        viewBox="0 0 48 36"
        style:left="{x}px"
        style:top="{y - size * 1.17}px"
        style:width="{size * 0.32}px"
      >
        <path d="M7 33l-3-23l12 10l8-15l8 15l12-10l-3 23z" />
        <circle cx="4" cy="9" r="3" /><circle cx="24" cy="4" r="3" /><circle cx="44" cy="9" r="3" />
        <path class="jewel" d="M24 20l4 5l-4 5l-4-5z" />
      </svg>
    {/each}
  {/if}
</div>

<style>
  .celebration {
    position: absolute;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }

  i,
  svg {
    position: absolute;
    overflow: visible;
  }

  /* Each piece ends where it is placed, which is also the picture for reduced motion. */
  i {
    width: 2.4cqmin;
    height: 1.2cqmin;
    animation: flutter 3s ease-out backwards;
  }

  .rose {
    width: 13cqmin;
    margin: -2.6cqmin -6.5cqmin;
    stroke-linecap: round;
    animation: toss 0.9s ease-in backwards;
  }

  .crown {
    translate: -50% 0;
    fill: var(--gold);
    stroke: var(--paper-ink);
    stroke-width: 1.2;
    stroke-linejoin: round;
    animation: descend 1.6s 0.3s ease-out backwards;
  }

  .jewel {
    fill: #e0294b;
  }

  @keyframes flutter {
    from {
      translate: 6cqw -106cqh;
      rotate: -900deg;
    }
  }

  @keyframes toss {
    from {
      translate: calc(var(--side) * 40cqw) -80cqh;
      rotate: 540deg;
    }
  }

  @keyframes descend {
    from {
      translate: -50% -80cqh;
    }
  }
</style>
