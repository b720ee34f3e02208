<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../../engine/game';
  import { t } from '../../../../language/messages.svelte';
  import { isolate } from '../../../../language/bidi';
  import { lengthInLetters } from '../../../../language/width';
  import { DUEL_ROUND } from '../../floor';
  import type { Entrant } from '../../types';
  import Balconies from './Balconies.svelte';
  import Dice from './Dice.svelte';
  import { fontSizeIn, horizonOf, mapPlan, spotsOf } from './floor-plan';
  import FloorMap, { type MapMarks } from './FloorMap.svelte';
  import { namesFitting } from './labels';
  import Placed from './Placed.svelte';
  import Scenery from './Scenery.svelte';
  import type { Dancer, Onlooker, Tableau } from './tableau';

  /** Draws a tableau, and fills its parent. It measures itself once, and hands the size down. */
  interface Props extends MapMarks {
    tableau: Tableau;
    players: Entrant[];
    shields: number[][];
    /** The couple whose say it is, off the stage. */
    turn?: Seat;
    showsSums?: boolean;
    overDie?: Snippet<[number, number]>;
  }

  /** Beyond so many, only the couples that matter just now are named. */
  const MOST_NAMED = { stage: 4, gallery: 4 };
  const LEAST_LETTERS = 4;

  const { tableau, players, shields, turn, showsSums, overDie, ...marks }: Props = $props();
  const { round, dancers, gallery = [], stage, isShrinking, judgesIn } = $derived(tableau);
  let [width, height] = $state([0, 0]);
  const room = $derived({ width, height });
  const spots = $derived(spotsOf(room, tableau));
  const fontSize = $derived(fontSizeIn(room));
  const fitName = $derived(namesFitting(players));
  const couples = $derived([...dancers, ...gallery].sort((a, b) => a.seat - b.seat));
  const battles = $derived(
    dancers.flatMap(({ square }, index) =>
      dancers.slice(0, index).some((other) => other.square === square) ? square : [],
    ),
  );

  const waits = $derived(isShrinking || gallery.some(({ act }) => act === 'leave'));
  const star = $derived(stage?.star);
  const starSpot = $derived(star === undefined ? undefined : spots.get(star));
  const light = $derived.by(() => {
    if (!stage) return undefined;
    const lit = starSpot ? [starSpot] : stage.seats.map((seat) => spots.get(seat)!);
    const { x, y, size } = lit.at(-1)!;
    return lit.length === 1
      ? { x, y, width: size * 1.55 }
      : { x: width / 2, y, width: Math.min(width * 0.96, size * 1.4 * lit.length) };
  });

  function placeOf(couple: Dancer | Onlooker): 'map' | 'stage' | 'wings' | 'gallery' {
    if (!('square' in couple)) return 'gallery';
    if (!stage) return 'map';
    return stage.seats.includes(couple.seat) ? 'stage' : 'wings';
  }

  function isCrowd(seat: Seat): boolean {
    const isMany = (stage?.seats.length ?? 0) > MOST_NAMED.stage;
    return isMany && seat !== star && seat !== stage?.mark;
  }

  function nameOf(couple: Dancer | Onlooker): string {
    const isOut = !('square' in couple);
    const { room: space } = spots.get(couple.seat)!;
    const letters = isOut ? (space - 10) / 7 : space / (fontSize * 0.58) - 2.8;
    const isNamed = isOut ? gallery.length <= MOST_NAMED.gallery : !isCrowd(couple.seat);
    const name = isNamed ? fitName(couple.seat, Math.max(LEAST_LETTERS, Math.floor(letters))) : '';
    return lengthInLetters(name) <= letters + 0.3 ? name : '';
  }

  function whereaboutsOf(couple: Dancer | Onlooker): string {
    const name = isolate(players[couple.seat].name);
    if ('square' in couple)
      return t('dance-battle.floor.on-square', { name, square: couple.square });
    return couple.backs === undefined
      ? t('dance-battle.floor.in-gallery', { name })
      : t('dance-battle.floor.backing', { name, target: isolate(players[couple.backs].name) });
  }
</script>

<div
  class="ballroom unmirrored"
  style:font-size="{fontSize}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0}
    <Scenery
      {room}
      {light}
      horizon={stage ? horizonOf(room) : mapPlan(room, round).top - 4}
      isDark={Boolean(stage) && round >= DUEL_ROUND}
    />
    <FloorMap
      {room}
      {round}
      {shields}
      {battles}
      {isShrinking}
      isHidden={Boolean(stage)}
      {...marks}
    />
    <ul aria-label={t('dance-battle.floor.couples')}>
      {#each couples as couple (couple.seat)}
        {const { seat, act } = $derived(couple)}
        {const dancer = $derived('square' in couple ? couple : null)}
        <Placed
          player={players[seat]}
          {seat}
          {act}
          successes={dancer?.successes}
          points={stage || dancer?.successes ? dancer?.points : undefined}
          total={isCrowd(seat) ? undefined : dancer?.total}
          spot={spots.get(seat)!}
          name={nameOf(couple)}
          whereabouts={whereaboutsOf(couple)}
          place={placeOf(couple)}
          isLit={seat === (star ?? turn)}
          isMark={seat === stage?.mark}
          {waits}
        />
      {/each}
    </ul>
    <Balconies {room} {gallery} {spots} {players} />
    {#if starSpot && stage?.roll !== undefined}
      <Dice
        {room}
        spot={starSpot}
        couple={players[star!]}
        roll={stage.roll}
        isRolling={stage.isRolling}
        {showsSums}
        {overDie}
      />
    {/if}
    {#if judgesIn}<p class="judges">{t('dance-battle.floor.judges', { count: judgesIn })}</p>{/if}
  {/if}
</div>

<style>
  .ballroom {
    position: absolute;
    inset: 0;
    isolation: isolate;
    overflow: hidden;
    color: var(--chalk);
    line-height: 1.3;
    forced-color-adjust: none;
  }

  ul {
    pointer-events: none;
  }

  .judges {
    position: absolute;
    z-index: 1600;
    top: 4px;
    left: 50%;
    max-width: 40%;
    padding: 0.15em 0.6em;
    translate: -50% 0;
    border-radius: 0.7em;
    background: #a81d1d;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
</style>
