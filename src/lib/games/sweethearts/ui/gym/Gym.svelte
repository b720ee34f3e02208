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
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player } from '../../../../engine/game';
  import { t } from '../../../../language/messages.svelte';
  import { shortNames } from '../../../../players/short-names';
  import type { Pair } from '../../types';
  import Askable, { type Asking } from './Askable.svelte';
  import {
    floorPlan,
    fontFor,
    type Group,
    lettersAt,
    lightOn,
    spotlightPlan,
    tableFor,
  } from './floor-plan';
  import Guest, { type Badges } from './Guest.svelte';
  import Note from './Note.svelte';
  import PunchTable from './PunchTable.svelte';
  import Scenery from './Scenery.svelte';
  import Sign, { type SignBetween } from './Sign.svelte';

  interface Props {
    players: Player[];
    badges: Badges[];
    couples?: Pair[];
    /** Brings these guests to the front, from left to right, and dims the rest. */
    cast?: Group[];
    /** The share of the room that is kept clear over their heads. */
    headroom?: number;
    signs?: SignBetween[];
    flights?: Flight[];
    /** Who can be tapped, to ask them to dance. */
    asking?: Asking;
    /** Hangs over the guests' heads. */
    children?: Snippet;
    /** Lies on the punch table. */
    foot?: Snippet;
    /** Laid over the whole room. */
    over?: Snippet;
    overTag?: Snippet<[Seat]>;
  }

  /** Beside a smaller guest, a number's button would cover the next guest's. */
  const LEAST_FOR_TWO_BUTTONS = 76;
  const CROWD_LETTERS = 8;

  const {
    players,
    badges,
    couples = [],
    cast,
    headroom,
    signs = [],
    flights = [],
    asking,
    children,
    foot,
    over,
    overTag,
  }: Props = $props();
  const box = $state({ x: 0, y: 0 });

  const table = $derived(tableFor(box, Boolean(foot)));
  const room = $derived({ x: box.x, y: box.y - table });
  const up = $derived(badges.flatMap(({ mood }, seat) => (mood === 'up' ? seat : [])));
  const floor = $derived(floorPlan(players.length, couples, room, up));
  const plan = $derived(cast ? spotlightPlan(players.length, cast, room, headroom) : floor);
  const lit = $derived(cast?.flat() ?? (up.length > 0 ? up : (couples.at(-1) ?? [])));
  const letters = $derived(plan.spots.map((spot) => lettersAt(spot) || CROWD_LETTERS));
  const lengths = $derived([...new Set(letters)].join());
  const namesByLength = $derived.by(() => {
    const names = players.map(({ name }) => name);
    return Object.fromEntries(
      lengths.split(',').map((most) => [most, shortNames(names, Number(most))]),
    );
  });

  function handOf(seat: Seat): string {
    const { x, y, size } = plan.spots[seat];
    return `${x - size * 0.3}px ${y - size * 0.26}px`;
  }
</script>

<div
  class="gym"
  bind:clientWidth={box.x}
  bind:clientHeight={box.y}
  style:--table="{table}px"
  style:--die="{Math.max(38, Math.min(table - 4, floor.figure * 0.75))}px"
>
  {#if box.x > 0 && box.y > 0}
    <Scenery room={box} horizon={plan.horizon} light={lightOn(plan, lit, room)} isDark={!!cast} />
    <div class="unmirrored">
      {#if asking}<Askable {asking} {players} spots={plan.spots} />{/if}
      <ul class="guests" aria-label={t('sweethearts.gym.players')}>
        {#each players as player, seat (seat)}
          <Guest
            {player}
            {seat}
            spot={plan.spots[seat]}
            shortName={namesByLength[letters[seat]][seat]}
            overTag={asking && plan.figure < LEAST_FOR_TWO_BUTTONS ? undefined : overTag}
            {...badges[seat]}
          />
        {/each}
      </ul>
    </div>
    {#each signs as { kind, from, to } (`${kind} ${from} ${to}`)}
      <Sign {kind} from={plan.spots[from]} to={plan.spots[to]} />
    {/each}
    {#each flights as { id, from, to, isLent } (id)}
      <div
        class={['flight', { lent: isLent }]}
        aria-hidden="true"
        style:font-size="{fontFor(plan.figure) * 1.6}px"
        style:--from={handOf(from)}
        style:--to={handOf(to)}
      >
        <Note />
      </div>
    {/each}
    <div class="overhead" style:height="{room.y * (headroom ?? 0.36)}px">
      {@render children?.()}
    </div>
    <PunchTable children={over ? undefined : foot} />
    {@render over?.()}
  {/if}
</div>

<style>
  .gym {
    --history: clamp(12px, 3.4cqmin, 18px);
    position: relative;
    isolation: isolate;
    height: 100%;
    overflow: hidden;
    color: var(--chalk);
  }

  .overhead {
    position: absolute;
    z-index: 4;
    inset: 0 0 auto;
    display: flex;
    justify-content: center;
    padding: var(--s1) var(--s2);
    pointer-events: none;
  }

  /* Centered, but never off the top. */
  .overhead > :global(*) {
    margin-block: auto;
  }

  .flight {
    position: absolute;
    z-index: 2;
    top: 0;
    left: 0;
    margin: -0.6em -0.8em;
    opacity: 0;
    pointer-events: none;
    animation: fly 0.9s ease-in-out;
  }

  .lent {
    animation: fly 0.7s ease-in-out 2 alternate;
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
