<script lang="ts" module>
  import type { Seat } from '../../../../engine/game';

  /** A note on its way. A new `id` sends another. */
  export interface Flight {
    id: number;
    from: Seat;
    to: Seat;
    /** For gossip, after which it goes back to its holder. */
    isLent?: boolean;
  }

  export interface Asking {
    seats: Seat[];
    onpick(seat: Seat): void;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../../../../engine/game';
  import { range } from '../../../../engine/lists';
  import { t } from '../../../../language/messages.svelte';
  import { shortNames } from '../../../../players/short-names';
  import type { Pair } from '../../types';
  import { floorPlan, fontFor } from './floor-plan';
  import Guest, { type Badges } from './Guest.svelte';
  import Hearts from '../ending/Hearts.svelte';
  import Note from './Note.svelte';
  import { ringOf } from './ring';

  interface Props {
    players: Player[];
    badges: Badges[];
    couples?: Pair[];
    /** Stands everyone in a circle, as for the reveal. */
    isRing?: boolean;
    hearts?: (Seat | null)[];
    flights?: Flight[];
    /** Who can be tapped, to ask them to dance. */
    asking?: Asking;
    children?: Snippet;
    foot?: Snippet;
    /** Laid over the whole room. */
    over?: Snippet;
    overTag?: Snippet<[Seat]>;
  }

  const FLAG_COLORS = ['#ff9bbd', '#ffd666', '#b79bff', '#8fe0d0'];
  const FLAG_WIDTH = 26;
  /** Of an average letter, in ems. */
  const LETTER_WIDTH = 0.61;

  const {
    players,
    badges,
    couples = [],
    isRing,
    hearts = [],
    flights = [],
    asking,
    children,
    foot,
    over,
    overTag,
  }: Props = $props();
  const room = $state({ x: 0, y: 0 });

  const plan = $derived(
    isRing ? ringOf(players.length, room) : floorPlan(players.length, couples, room),
  );
  const font = $derived(fontFor(plan.figure));
  const letters = $derived(
    plan.spots.map(({ nameWidth }) => Math.floor(nameWidth / font / LETTER_WIDTH)),
  );
  const lengths = $derived([...new Set(letters)].join());
  const namesByLength = $derived.by(() => {
    const names = players.map(({ name }) => name);
    return Object.fromEntries(
      lengths.split(',').map((most) => [most, shortNames(names, Number(most))]),
    );
  });
</script>

<div class="gym">
  <svg class="bunting" aria-hidden="true">
    {#each range(Math.ceil(room.x / FLAG_WIDTH)) as flag (flag)}
      <path
        d="M{flag * FLAG_WIDTH} {Math.abs(Math.sin(flag * 0.45)) * 7 - 2}h22l-11 16z"
        fill={FLAG_COLORS[flag % FLAG_COLORS.length]}
      />
    {/each}
  </svg>
  <div class="room unmirrored" bind:clientWidth={room.x} bind:clientHeight={room.y}>
    {#if room.x > 0 && room.y > 0}
      {#if plan.floor}
        <div
          class="floor"
          style:top="{plan.floor.top}px"
          style:height="{plan.floor.height}px"
        ></div>
      {/if}
      <Hearts {plan} {hearts} />
      <div
        style:--figure="{plan.figure}px"
        style:--font="{font}px"
        role={asking && 'group'}
        aria-label={asking && t('sweethearts.act.dance')}
      >
        <ul class="guests" aria-label={t('sweethearts.gym.players')}>
          {#each players as player, seat (seat)}
            <Guest
              {player}
              {seat}
              spot={plan.spots[seat]}
              shortName={namesByLength[letters[seat]][seat]}
              onpick={asking?.seats.includes(seat) ? () => asking.onpick(seat) : undefined}
              overTag={asking && !plan.floor ? undefined : overTag}
              {...badges[seat]}
            />
          {/each}
        </ul>
        {#each flights as { id, from, to, isLent } (id)}
          <div
            class={['flight', { lent: isLent }]}
            aria-hidden="true"
            style:--from="{plan.spots[from].x}px {plan.spots[from].y}px"
            style:--to="{plan.spots[to].x}px {plan.spots[to].y}px"
          >
            <Note />
          </div>
        {/each}
      </div>
      <div
        class="middle"
        style:translate="calc({plan.middle.x}px - 50%) calc({plan.middle.y}px - 50%)"
        style:--clearing="{plan.middle.size}px"
      >
        {@render children?.()}
      </div>
    {/if}
  </div>
  {#if foot}<div class="foot">{@render foot()}</div>{/if}
  {@render over?.()}
</div>

<style>
  .gym {
    --history: clamp(12px, 3.6cqmin, 20px);
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    padding-bottom: var(--s1);
    color: var(--chalk);
  }

  .bunting {
    flex: none;
    width: 100%;
    height: 24px;
    opacity: 0.85;
  }

  .room {
    position: relative;
    flex: 1;
  }

  .floor {
    position: absolute;
    inset-inline: 3px;
    border: 1.5px solid rgb(255 200 225 / 0.22);
    border-radius: clamp(12px, 6cqmin, 48px);
    background:
      radial-gradient(closest-side, rgb(255 190 220 / 0.2), transparent),
      repeating-linear-gradient(90deg, transparent 0 27px, rgb(0 0 0 / 0.16) 0 28px) #592a55;
  }

  .middle,
  .flight {
    position: absolute;
    top: 0;
    left: 0;
  }

  .middle {
    --die: min(var(--clearing), 190px);
  }

  .flight {
    margin: -0.6em -0.8em;
    opacity: 0;
    font-size: calc(var(--font) * 1.6);
    pointer-events: none;
    animation: fly 0.9s ease-in-out;
  }

  .lent {
    animation: fly 0.7s ease-in-out 2 alternate;
  }

  .foot {
    display: flex;
    gap: var(--s2);
    align-items: center;
    padding-inline: var(--s3) var(--s1);
  }

  .foot > :global(:first-child) {
    flex: 1;
  }

  @container scene (max-height: 300px) {
    .bunting {
      height: 4px;
      visibility: hidden;
    }
  }

  @keyframes fly {
    from {
      opacity: 1;
      translate: var(--from);
    }

    50% {
      rotate: 25deg;
      scale: 1.5;
    }

    to {
      opacity: 1;
      translate: var(--to);
    }
  }
</style>
