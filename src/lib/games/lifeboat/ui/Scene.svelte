<script lang="ts">
  import type { Seat } from '../../../engine/game';
  import type { SceneProps } from '../../../play/game-ui';
  import { add, EMPTY_PILE } from '../candies';
  import { proposalOf, waterLeft } from '../proposal';
  import type { Lifeboat } from '../types';
  import Crew from './Crew.svelte';
  import { flightsBetween, fly, type Places } from './flights';
  import Piles from './Piles.svelte';

  const { moment, turn = null }: SceneProps<Lifeboat> & { turn?: Seat | null } = $props();
  const { view, players } = $derived(moment);
  const colors = $derived(view.inPlay);

  // A proposal shows as if it had happened, so that the table sees what it is agreeing to.
  const places: Places = $derived.by(() => {
    const { water, boat, eaten, drowned } = view;
    const hands = Object.fromEntries(
      view.hands.map((hand, seat) => [`hand-${seat}`, add(EMPTY_PILE, hand)]),
    );
    if (view.phase !== 'survivors') return { ...hands, water, boat, eaten, drowned };
    const proposal = proposalOf(moment);
    return {
      ...hands,
      eaten,
      water: waterLeft(view, proposal),
      boat: add(boat, proposal.rescued),
      drowned: add(drowned, proposal.drowned),
    };
  });

  let sea: HTMLElement;
  let before: Places | null = null;
  $effect(() => {
    if (before) fly(sea, flightsBetween(before, places));
    before = places;
  });
</script>

<div class="sea" bind:this={sea} style:--colors={colors.length}>
  <Crew {view} {players} {turn} />
  <div class="boat">
    <svg viewBox="0 0 200 60" preserveAspectRatio="none" aria-hidden="true">
      <path
        d="M3 12q0-8 12-9h120q45 2 64 27q-19 25-64 27h-120q-12-1-12-9z"
        fill="#042029"
        opacity="0.5"
        transform="translate(0 3)"
      />
      <path d="M3 11q0-8 12-9h120q45 2 64 27q-19 25-64 27h-120q-12-1-12-9z" fill="#c98f52" />
      <path d="M7 13q0-6 9-7h118q40 2 58 23q-18 21-58 23h-118q-9-1-9-7z" fill="#5f3a1c" />
      <path d="M7 15h164M7 24h180M7 34h180M7 43h164" stroke="#432611" stroke-width="0.7" />
      <path d="M176 17q10 5 16 12q-6 7-16 12z" fill="#a9733d" />
    </svg>
    <span class="label">{view.phase === 'overboard' ? 'Loafers' : 'Lifeboat'}</span>
    <Piles place="boat" label="In the lifeboat" {colors} pile={places.boat} isHeaped />
  </div>
  <div class="water">
    <svg viewBox="0 0 200 60" preserveAspectRatio="none" aria-hidden="true">
      {#each [8, 30, 52] as y, row (y)}<path
          d="M{row * -9} {y}q10-5 20 0{'t20 0'.repeat(11)}"
        />{/each}
    </svg>
    <span class="label">Water</span>
    <Piles place="water" label="In the water" {colors} pile={places.water} isHeaped />
  </div>
  <div class="lost">
    <div><span>Eaten</span><Piles place="eaten" label="Eaten" {colors} pile={places.eaten} /></div>
    <div>
      <span>Drowned</span><Piles place="drowned" label="Drowned" {colors} pile={places.drowned} />
    </div>
  </div>
</div>

<style>
  .sea {
    --candy: min(31cqw / var(--colors), 6.6cqh, 52px);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 1cqh;
    height: 100%;
    color: var(--chalk);
  }

  .boat,
  .water {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    margin: 0 2cqw;
    padding: 0 9cqw 0 3cqw;
  }

  .boat {
    flex: 1.3;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .water path {
    fill: none;
    stroke: rgb(160 240 235 / 0.2);
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .label {
    position: absolute;
    top: -0.2em;
    left: 5cqw;
    padding: 0 0.6em;
    border-radius: 0.4em;
    background: #06303b;
    font: 700 clamp(10px, 3.2cqmin, 20px) / 1.35 var(--display);
  }

  .boat .label {
    background: #e6b57a;
    color: #33200e;
  }

  .lost {
    --candy: clamp(13px, min(4.5cqw, 4.5cqh), 26px);
    display: grid;
    padding: 1cqh 4cqw;
    background: rgb(0 0 0 / 0.3);
    font-size: clamp(11px, 3cqmin, 18px);
  }

  .lost > div {
    display: flex;
    align-items: center;
  }

  .lost span {
    width: 5em;
  }

  @container scene (max-height: 330px) {
    .sea {
      --candy: min(33cqw / var(--colors), 12cqh, 30px);
    }
  }

  @container scene (max-height: 200px) {
    .lost {
      display: none;
    }

    .sea {
      padding-bottom: 2px;
    }
  }
</style>
