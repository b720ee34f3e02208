<script lang="ts">
  import type { Snippet } from 'svelte';
  import { afterPaint } from '../../../../device/motion';
  import type { Player, Seat } from '../../../../engine/game';
  import { add, type Color, EMPTY_PILE } from '../../candies';
  import Candy from '../Candy.svelte';
  import { type Board, crowned, placesOf } from './board';
  import Crew from './Crew.svelte';
  import { flightsBetween, fly, type Places } from './flights';
  import Heaps from './Heaps.svelte';
  import Scenery from './Scenery.svelte';
  import Storm from './Storm.svelte';

  interface Props {
    board: Board;
    players: Player[];
    /** Without it, the board's `source` is only pointed out. */
    onpick?(color: Color): void;
    /** Takes a candy that the plan would rescue out of the boat again. */
    onputback?(color: Color): void;
    onobject?(seat: Seat): void;
    /** Goes on the moon's face. */
    clock?: Snippet;
    /** Goes under the water. */
    children?: Snippet;
  }

  const { board, players, onpick, onputback, onobject, clock, children }: Props = $props();
  const { colors, source, moment, asked } = $derived(board);
  const isStruck = $derived(moment === 'struck');
  const isStormy = $derived(moment === 'storm' || isStruck);

  let sea: HTMLElement;
  let before: Places | null = null;
  $effect(() => {
    const places = placesOf(board);
    const [scene, flights] = [sea, before ? flightsBetween(before, places) : []];
    // By then the page is laid out, and measuring it costs nothing.
    if (flights.length > 0) void afterPaint().then(() => fly(scene, flights));
    before = places;
  });
</script>

<div
  class={[
    'sea unmirrored',
    { timed: clock, stormy: isStormy, rocked: isStruck, sinking: moment === 'wreck' },
  ]}
  bind:this={sea}
  style:--colors={colors.length}
>
  {#if isStormy}<Storm {isStruck} />{:else}<div class="moon">{@render clock?.()}</div>{/if}
  <div class="sky"></div>
  <div class="aboard">
    <div class="wreck"><Scenery kind="wreck" /></div>
    <Crew
      {players}
      hands={board.hands}
      owners={board.owners}
      first={board.first}
      turn={board.turn}
      eater={board.eater}
      objectors={board.objectors}
      {isStruck}
      {onobject}
    />
  </div>
  <div class="boat">
    <Scenery kind="boat" />
    <span class="ring"></span>
    {#if moment !== 'wreck'}
      <Heaps
        place="boat"
        {colors}
        pile={board.boat}
        second={crowned(board)}
        away={add(EMPTY_PILE, board.hands.flat())}
        planned={board.planned}
        {isStruck}
        isSource={source === 'boat'}
        {onpick}
        {onputback}
      />
    {/if}
  </div>
  <div class="water">
    <Scenery kind="swell" />
    {#if asked}
      {#key asked}
        <div class="display asked">
          <Candy color={asked} />{#if !board.owners?.includes(asked)}?{/if}
        </div>
      {/key}
    {:else if moment === 'land'}
      <Scenery kind="land" />
    {:else}
      <Heaps place="water" {colors} pile={board.water} isSource={source === 'water'} {onpick} />
    {/if}
    <span class="below" data-spot="drowned"></span>
  </div>
  {@render children?.()}
</div>

<style>
  .sea {
    --candy: min(34cqw / var(--colors), 5.6cqh, 52px);
    --crew: 25cqh;
    --far-sea: #0f6672;
    --sunk: 0.16;
    --moon: clamp(36px, 11cqmin, 80px);
    --sky: clamp(0px, (100cqh - 380px) * 0.45, 15cqh);
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background:
      radial-gradient(circle at 9% 5%, #dff 1px, transparent 2px),
      radial-gradient(circle at 31% 9%, #dff 1px, transparent 2px),
      radial-gradient(circle at 52% 3%, #dff 1px, transparent 2px),
      radial-gradient(circle at 68% 11%, #dff 1px, transparent 2px),
      linear-gradient(#082c3c, #16808a 42%);
    color: var(--chalk);
    font-size: clamp(12px, 2.8cqmin, 20px);
  }

  .timed {
    --moon: clamp(54px, min(15cqh, 34cqw - var(--colors) * 3.6cqw), 130px);
    --crew: 23cqh;
  }

  .moon {
    position: absolute;
    z-index: 1;
    top: 1.5cqmin;
    right: 2cqmin;
    width: var(--moon);
    height: var(--moon);
    border-radius: 50%;
    background: #fff3c9;
    box-shadow: 0 0 0 calc(var(--moon) * 0.3) rgb(255 243 201 / 0.12);
  }

  .sky {
    flex: 1 0 var(--sky);
  }

  .stormy {
    --far-sea: #0b3441;
  }

  /* They keep to the stern, so that nobody seems to own the color in front of them. */
  .aboard {
    position: relative;
    padding-right: max(22cqw - var(--colors) * 1.5cqw, var(--moon) - 2cqw);
    background: linear-gradient(transparent 75%, var(--far-sea) 0);
  }

  .wreck {
    position: absolute;
    right: -7cqmin;
    bottom: 25%;
    width: 34cqmin;
    height: 17cqmin;
  }

  .sinking .sky {
    flex-basis: 18cqh;
  }

  .sinking .wreck {
    right: 0;
    width: 90%;
    height: calc(75% + 18cqh);
  }

  .ring {
    position: absolute;
    top: 0;
    right: 5cqw;
    width: 11cqmin;
    height: 11cqmin;
    translate: 0 -55%;
    border: 2.8cqmin solid;
    border-color: #f2474f #fff7e6;
    border-radius: 50%;
    rotate: 40deg;
  }

  .boat,
  .water {
    position: relative;
    display: flex;
    flex: 20 1 48px;
    min-height: 48px;
    padding: 1cqh 5cqw;
  }

  .boat {
    flex-grow: 23;
    max-height: max(36cqw, 29cqh);
    padding: 1.5cqh 10cqw 2cqh;
    background: var(--far-sea);
    /* It shows between the crests of the swell. */
    box-shadow: 0 4cqh var(--far-sea);
  }

  .water {
    max-height: max(32cqw, 24cqh);
    padding-top: 2.5cqh;
    background: linear-gradient(transparent 14%, #0c5361 0);
  }

  .rocked .boat > :global(div) {
    animation: rock 0.9s 0.5s ease-in-out;
  }

  .below {
    position: absolute;
    top: calc(100% + 20px);
    left: 50%;
  }

  .asked {
    --candy: min(30cqw, 20cqh);
    position: absolute;
    inset: 0;
    display: flex;
    gap: 0.15em;
    align-items: center;
    justify-content: center;
    font-size: calc(var(--candy) * 0.8);
    line-height: 1;
    animation: surface 0.4s ease-out;
  }

  @container scene (max-height: 330px) {
    .sea {
      --candy: min(33cqw / var(--colors), 10cqh, 30px);
    }

    .boat,
    .water {
      padding-block: 3px;
    }

    .ring {
      display: none;
    }
  }

  @keyframes surface {
    from {
      translate: 0 40%;
      opacity: 0;
    }
  }

  @keyframes rock {
    25% {
      rotate: -3deg;
    }

    65% {
      rotate: 2deg;
    }
  }
</style>
