<script lang="ts">
  import Character from '$lib/components/players/Character.svelte';
  import { range } from '$lib/engine/lists';
  import { shortNames } from '$lib/players/short-names';
  import { BOX, GRID, type Step, stepsOf } from './podium';
  import type { Guest } from './words';

  /** Those of rank `from` and below have been called up. */
  const { guests, from }: { guests: Guest[]; from: number } = $props();

  const LIDS = ['#2a7f86', '#b04a72', '#625aa8', '#c98a2e', '#3f8a5c'];
  const MEDALS = ['#f3cd72', '#dfe5ec', '#e0a070'];
  const CONFETTI = ['#ff9d8a', '#7fd4f5', '#ffd666', '#8fe0a8', '#ffa6d4'];
  const LETTER = 3.1;

  const steps = $derived(stepsOf(guests));

  /** The names on a step's front. Where there is no room for them, the caption has them. */
  function plateOf({ spots, width }: Step<Guest>): string[] {
    const room = Math.floor((width - 5) / LETTER / spots.length);
    if (spots.length > 3 || room < 5) return [];
    return shortNames(
      spots.map(({ guest }) => guest.name),
      room,
    );
  }
</script>

<div class="podium unmirrored" data-podium aria-hidden="true">
  {#if from === 1}
    <svg class="confetti" viewBox="0 0 {GRID.width} {GRID.height}">
      {#each range(44) as piece (piece)}
        <path
          d={piece % 3 ? 'M0 0h2.4v1.2h-2.4z' : 'M0 0l2 .4l-1.4 1.8z'}
          fill={CONFETTI[piece % CONFETTI.length]}
          transform="translate({(piece * 61.8) % 100} {((piece * piece * 7.3) % 62) -
            8}) rotate({piece * 47})"
        />
      {/each}
    </svg>
  {/if}
  <svg viewBox="0 0 {GRID.width} {GRID.height}">
    {#each steps as step (step.rank)}
      {const { rank, x, width, top, boxes } = $derived(step)}
      {const plate = $derived(rank >= from ? plateOf(step) : [])}
      <path d="M{x - 1} {GRID.height - 1}h{width + 2}l2 3.5h{-width - 6}z" fill="#0005" />
      {#each range(boxes) as box (box)}
        {const left = $derived(x + 0.3 + ((box + rank) % 2) * 1.2)}
        {const y = $derived(top + box * BOX)}
        <rect x={left + 0.5} {y} width={width - 2.8} height={BOX} fill="#d9c8a4" />
        <rect
          x={left}
          {y}
          width={width - 1.8}
          height={BOX - 1.3}
          fill={LIDS[(box + 2 * rank + 1) % 5]}
        />
        <path d="M{left} {y}h{width - 1.8}v.7h{1.8 - width}z" fill="#fff5" />
        <path
          d="M{left + 4} {y + 1.7}l1.4 1.4l-1.4 1.4l-1.4-1.4zm{width -
            9.8} 0l1.4 1.4l-1.4 1.4l-1.4-1.4z"
          fill="#fff1d6aa"
        />
      {/each}
      {const y = $derived(top + (boxes * BOX - 6.4) / 2)}
      <circle
        cx={x + width / 2}
        cy={y}
        r={7.2 - rank * 1.2}
        fill={MEDALS[rank - 1]}
        stroke="#231a24"
        stroke-width=".5"
      />
      <text x={x + width / 2} y={y + 3.6 - rank * 0.6} font-size={10 - rank * 1.6}>{rank}</text>
      {#if plate.length > 0}
        <rect x={x + 2} y={GRID.height - 6.8} width={width - 4} height="6" fill="#fff7e6" />
        {#each plate as name, index (index)}
          {const middle = $derived(x + 2 + ((width - 4) * (index + 0.5)) / plate.length)}
          <!-- A canvas spaces very small type unevenly, so it is set large and scaled down. -->
          <text transform="translate({middle} {GRID.height - 2.1}) scale(.1)" font-size="50">
            {name}
          </text>
        {/each}
      {/if}
    {/each}
  </svg>
  {#each steps as { rank, spots } (rank)}
    {#if rank >= from}
      {#each spots as { guest, x, y, height } (guest.key)}
        <div
          class="spot"
          style:left="{x}%"
          style:bottom="{GRID.height - y - 0.6}cqw"
          style:--figure="{height}cqw"
        >
          <Character player={guest} pose={rank === 1 ? 'cheer' : 'wave'} facesLeft={rank === 2} />
        </div>
      {/each}
    {/if}
  {/each}
</div>

<style>
  .podium {
    position: absolute;
    inset: auto 0 var(--floor);
    width: min(94cqw, 96cqh);
    margin: auto;
    aspect-ratio: 100 / 80;
    container-type: inline-size;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  text {
    fill: #231a24;
    font-family: var(--display);
    font-weight: 700;
    text-anchor: middle;
  }

  .spot {
    position: absolute;
    translate: -50%;
    animation: step-up var(--entrance) ease-out;
  }

  .confetti {
    animation: fall calc(3 * var(--entrance)) ease-out;
  }

  @keyframes step-up {
    from {
      opacity: 0;
      translate: -50% 40%;
    }

    55% {
      opacity: 1;
      translate: -50% -18%;
    }
  }

  @keyframes fall {
    from {
      opacity: 0;
      translate: 0 -70%;
    }
  }
</style>
