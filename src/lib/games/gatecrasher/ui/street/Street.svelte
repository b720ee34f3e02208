<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player, Seat } from '../../../../engine/game';
  import { mean, range } from '../../../../engine/lists';
  import { t } from '../../../../language/messages.svelte';
  import { lengthInLetters } from '../../../../language/width';
  import { shortNames } from '../../../../players/short-names';
  import Person from './Person.svelte';
  import {
    backSpot,
    DOORWAY,
    frontSpots,
    frontWidth,
    litSpot,
    queuePlan,
    ropeRoom,
    typeFor,
    wallScale,
  } from './plan';
  import Scenery from './Scenery.svelte';
  import type { Tableau } from './tableau';

  /** The queue at the door. With `pick`, its people are the choices. */
  interface Props {
    tableau: Tableau;
    players: Player[];
    pick?: { label: string; seats: Seat[]; onpick(seat: Seat): void };
    /** A clock or a count, which shares the sign with the theme. */
    clock?: Snippet;
  }

  /** A bold letter's width, in ems. */
  const LETTER = 0.62;
  const ROPE = range(3).map((post) => `M${post * 100 + 4} 4q50 26 100 0`);

  const { tableau, players, pick, clock }: Props = $props();
  const { parts, sign, speaker, isOpen } = $derived(tableau);
  let [width, height] = $state([0, 0]);
  const room = $derived({ width, height });
  const count = $derived(parts.length);
  const { horizon, cell, type, spots } = $derived(queuePlan(room, count));
  const front = $derived(parts.filter(({ isInFront }) => isInFront));
  const across = $derived(frontWidth(room, front.length));
  /** The sign hangs below the windows, and above the hats. */
  const signTop = $derived(horizon - DOORWAY * wallScale(width, horizon));
  const signHeight = $derived(Math.min(spots[0].y - spots[0].figure, height * 0.36) - signTop);

  const hasScores = $derived(parts.some(({ score }) => score !== undefined));
  const namesIn = (space: number, size: number): string[] =>
    shortNames(
      players.map(({ name }) => name),
      Math.floor((space / size - 0.6) / LETTER) - (hasScores ? 2 : 0),
    );
  const labels = $derived(namesIn(cell.width, type));
  const frontLabels = $derived(front.length > 0 ? namesIn(across, typeFor(across)) : []);

  const placed = $derived(
    parts.map((part, place) => {
      if (part.isInFront) return frontSpots(room, front.length)[front.indexOf(part)];
      if (front.length > 0) return backSpot(spots[place], horizon);
      return part.seat === speaker ? litSpot(spots[place], width) : spots[place];
    }),
  );
  const light = $derived.by(() => {
    const lit = placed.filter((_, at) => parts[at].isInFront || parts[at].seat === speaker);
    if (lit.length === 0) return undefined;
    const spread = lit.at(-1)!.x - lit[0].x;
    return { ...lit[0], x: mean(lit.map(({ x }) => x)), width: spread + lit[0].figure * 1.05 };
  });
</script>

<div class="street unmirrored" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <Scenery {room} {horizon} {light} {isOpen} />
    {#if sign}
      <div class="wall" style:top="{signTop}px" style:height="{signHeight}px">
        {#key sign.text}
          <div class={['sign', { gold: isOpen }]} style:--letters={lengthInLetters(sign.text)}>
            <small><bdi>{clock ? sign.text : sign.label}</bdi></small>
            {#if clock}{@render clock()}{:else}<bdi class="display">{sign.text}</bdi>{/if}
          </div>
        {/key}
      </div>
    {/if}
    <svg
      class="rope"
      viewBox="0 0 308 24"
      preserveAspectRatio="none"
      aria-hidden="true"
      style:height="{ropeRoom(height)}px"
    >
      <path d={ROPE.join('')} stroke="#c92a47" />
      <path d="M4 3v30M104 3v30M204 3v30M304 3v30" stroke="#f3cd72" />
    </svg>
    <ul aria-label={t('gatecrasher.queue')} style:--across="{front.length > 0 ? across : 0}px">
      {#each parts as part, place (part.seat)}
        <Person
          player={players[part.seat]}
          {part}
          spot={placed[place]}
          label={(part.isInFront ? frontLabels : labels)[part.seat]}
          type={part.isInFront ? typeFor(across) : type}
          isLit={part.seat === speaker}
          isBehind={front.length > 0 && !part.isInFront}
        />
      {/each}
    </ul>
    {#if pick}
      <div role="group" aria-label={pick.label}>
        {#each parts as { seat, isPicked }, place (seat)}
          {#if pick.seats.includes(seat)}
            <button
              aria-label={players[seat].name}
              aria-pressed={Boolean(isPicked)}
              style:width="{cell.width}px"
              style:height="{cell.height}px"
              style:left="{spots[place].x - cell.width / 2}px"
              style:top="{spots[place].y + type * 1.5 - cell.height}px"
              onclick={() => pick.onpick(seat)}
            ></button>
          {/if}
        {/each}
      </div>
    {/if}
  {/if}
</div>

<style>
  .street {
    position: absolute;
    inset: 0;
    overflow: hidden;
    isolation: isolate;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .wall {
    container-type: size;
    position: absolute;
    left: 3%;
    display: grid;
    place-items: center;
    width: 58%;
  }

  .sign {
    display: grid;
    min-width: 60%;
    max-width: 100%;
    padding: 0.1em 0.5em 0.2em;
    border: max(2px, 0.1em) solid #b98a4a;
    border-radius: 0.25em;
    background: #14171c;
    color: var(--chalk);
    font-size: clamp(13px, min(30cqh, 220cqw / (var(--letters) + 10)), 48px);
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
    rotate: -2deg;
    box-shadow: 0 0.2em 0 rgb(0 0 0 / 0.3);
    animation: turn 0.35s ease-out;
  }

  .gold {
    background: var(--gold);
    color: var(--paper-ink);
  }

  small {
    font-size: max(12px, 0.45em);
  }

  .rope {
    position: absolute;
    bottom: 0;
    width: 100%;
    overflow: visible;
    fill: none;
    stroke-width: max(4px, 1.4cqmin);
    stroke-linecap: round;
  }

  .rope path {
    vector-effect: non-scaling-stroke;
  }

  button {
    position: absolute;
    z-index: 3;
    border-radius: var(--radius);
    outline-color: var(--chalk);
    outline-offset: -3px;
    box-shadow: inset 0 0 0 1px rgb(255 231 174 / 0.22);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 3px var(--gold);
  }

  @keyframes turn {
    from {
      scale: 1 0;
    }
  }
</style>
