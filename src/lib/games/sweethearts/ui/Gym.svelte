<script lang="ts" module>
  // The gym comes back after every hand-off, and is drawn at once in the size it last had.
  let lastSize = { width: 0, height: 0 };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player, Seat } from '../../../engine/game';
  import { range } from '../../../engine/lists';
  import type { Pair } from '../types';
  import Guest, { type Badges } from './Guest.svelte';
  import { curveBetween, ringOf } from './ring';

  interface Props {
    players: Player[];
    badges: Badges[];
    couples?: Pair[];
    /** An arrow goes from each player whose sweetheart is known. */
    hearts?: (Seat | null)[];
    children?: Snippet;
    foot?: Snippet;
  }

  const FLAG_COLORS = ['#ff9bbd', '#ffd666', '#b79bff', '#8fe0d0'];
  const FLAG_WIDTH = 26;

  const { players, badges, couples = [], hearts = [], children, foot }: Props = $props();
  const id = $props.id();
  let width = $state(lastSize.width);
  let height = $state(lastSize.height);
  $effect(() => {
    lastSize = { width, height };
  });
  const seats = $derived(players.length);
  const ring = $derived(ringOf(seats, width, height));
  const between = (from: Seat, to: Seat): ReturnType<typeof curveBetween> =>
    curveBetween(ring, ring.points[from], ring.points[to]);
</script>

<div class="gym">
  <svg class="bunting" aria-hidden="true">
    {#each range(Math.ceil(width / FLAG_WIDTH)) as flag (flag)}
      <path
        d="M{flag * FLAG_WIDTH} {Math.abs(Math.sin(flag * 0.45)) * 7 - 2}h22l-11 16z"
        fill={FLAG_COLORS[flag % FLAG_COLORS.length]}
      />
    {/each}
  </svg>
  <div class="floor" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width > 0 && height > 0}
      <svg aria-hidden="true">
        <marker
          {id}
          viewBox="0 0 10 10"
          refX="7"
          refY="5"
          markerWidth="4.5"
          markerHeight="4.5"
          orient="auto"
        >
          <path d="M0 0l10 5l-10 5l2.5-5z" fill="#ff8fb6" />
        </marker>
        <circle class="court" cx={ring.center.x} cy={ring.center.y} r={ring.clearing * 0.44} />
        <circle class="court" cx={ring.center.x} cy={ring.center.y} r={ring.clearing * 0.47} />
        {#each couples as [asker, partner] (asker)}
          {const { path } = $derived(between(asker, partner))}
          <path class="couple" d={path} pathLength="1" />
        {/each}
        {#each hearts as beloved, lover (lover)}
          {#if beloved !== null}
            {const { path, middle } = $derived(between(lover, beloved))}
            <path class="arrow" d={path} pathLength="1" marker-end="url(#{id})" />
            <path
              class="heart"
              transform="translate({middle.x} {middle.y}) scale({ring.tokenSize / 50})"
              d="M0 9c-16-10-9-21 0-13c9-8 16 3 0 13z"
            />
          {/if}
        {/each}
      </svg>
      <div class="middle" style:top="{ring.center.y}px" style:--clearing="{ring.clearing}px">
        {@render children?.()}
      </div>
      <ul
        class="guests"
        aria-label="Players"
        style:--token="{ring.tokenSize}px"
        style:--name-width="{ring.nameWidth}px"
      >
        {#each players as player, seat (seat)}
          <li style:left="{ring.points[seat].x}px" style:top="{ring.points[seat].y}px">
            <Guest {player} {seat} {...badges[seat]} />
          </li>
        {/each}
      </ul>
    {/if}
  </div>
  {#if foot}<div class="foot">{@render foot()}</div>{/if}
</div>

<style>
  .gym {
    --history: clamp(11px, 3.6cqmin, 20px);
    display: flex;
    flex-direction: column;
    height: 100%;
    color: var(--chalk);
  }

  .bunting {
    flex: none;
    width: 100%;
    height: 22px;
    opacity: 0.85;
  }

  .floor {
    position: relative;
    flex: 1;
  }

  .floor > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
  }

  .court {
    fill: rgb(255 200 225 / 0.04);
    stroke: rgb(255 200 225 / 0.16);
    stroke-width: 1.5;
  }

  .couple,
  .arrow {
    stroke: var(--gold);
    stroke-dasharray: 1;
    stroke-width: clamp(3px, 1cqmin, 6px);
    animation: draw 0.5s ease-out;
  }

  .arrow {
    stroke: #ff8fb6;
    stroke-width: clamp(2px, 0.7cqmin, 4px);
  }

  .heart {
    fill: #ff5c93;
    stroke: #3d1749;
  }

  .middle {
    --die: min(var(--clearing) * 0.72, 190px);
    position: absolute;
    left: 50%;
    translate: -50% -50%;
  }

  li {
    position: absolute;
    translate: -50% calc(var(--token) / -2);
  }

  .foot {
    padding: 0 var(--s3) clamp(4px, 2cqmin, 16px);
  }

  @container scene (max-height: 230px) {
    .bunting {
      height: 2px;
      visibility: hidden;
    }
  }

  @container scene (max-height: 130px) {
    .floor {
      display: none;
    }

    .gym {
      justify-content: center;
    }
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
