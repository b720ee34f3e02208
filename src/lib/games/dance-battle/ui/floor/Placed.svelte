<script lang="ts">
  import { untrack } from 'svelte';
  import type { Player } from '../../../../engine/game';
  import { formatScore } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import Couple from './Couple.svelte';
  import type { Spot } from './floor-plan';
  import type { Dancer } from './tableau';

  /** A couple in its place. It is drawn once, and from then on only moved and scaled. */
  interface Props extends Omit<Dancer, 'square'> {
    player: Player;
    spot: Spot;
    /** As much of its name as fits. */
    name: string;
    /** Where it is, for a screen reader. */
    whereabouts: string;
    place: 'map' | 'stage' | 'wings' | 'gallery';
    isLit: boolean;
    isMark: boolean;
    /** The room sees the edge fall, or a couple droop, before anyone moves. */
    waits: boolean;
  }

  const DRAWN_SIZE = 160;

  const {
    player,
    seat,
    act,
    successes,
    points,
    total,
    spot: given,
    name,
    whereabouts,
    place,
    isLit,
    isMark,
    waits,
  }: Props = $props();
  const isInWings = $derived(place === 'wings');
  // Out of sight, it need not follow the room as that grows and shrinks.
  const spot = $derived(isInWings ? untrack(() => given) : given);
</script>

<li
  class={[place, act, { waits }]}
  aria-hidden={isInWings || null}
  style:translate="{spot.x}px {spot.y}px"
  style:z-index={Math.round(spot.y)}
>
  <div
    class={['figures', { lit: isLit && place !== 'stage' }]}
    style:--figure="{DRAWN_SIZE}px"
    style:scale={spot.size / DRAWN_SIZE}
  >
    <Couple {player} {seat} {act} {successes} />
  </div>
  <span class="sr-only">{whereabouts}</span>
  {#if points !== undefined}
    <b
      class={['points display', { mark: isMark, none: points === 0 }]}
      style:translate={place === 'map'
        ? `${spot.size * 0.3}px ${-spot.size * 0.16}px`
        : `-50% ${-spot.size * 0.97}px`}
      style:font-size="max(1.1em, {spot.size / (isLit ? 6 : 7)}px)"
    >
      {#if isMark}<small>{t('dance-battle.floor.to-beat')}</small>{/if}
      <span aria-hidden="true">{formatScore(points)}</span>
      <span class="sr-only">{t('dance-battle.floor.points', { points })}</span>
    </b>
  {/if}
  {#if name || total !== undefined}
    <p>
      {#if name}<bdi aria-hidden="true">{name}</bdi>{/if}
      {#if total !== undefined}
        <b aria-hidden="true">{formatScore(total)}</b>
        <span class="sr-only">{t('dance-battle.floor.total', { total })}</span>
      {/if}
    </p>
  {/if}
</li>

<style>
  li,
  .figures,
  .points {
    position: absolute;
    top: 0;
    left: 0;
    transition: 0.55s ease-in-out;
    transition-property: translate, scale, opacity;
  }

  .waits,
  .waits > :is(.figures, .points) {
    transition-delay: 0.9s;
  }

  .wings {
    opacity: 0;
    transition-duration: 0.25s;
  }

  .figures {
    top: auto;
    bottom: -4px;
    translate: -50% 0;
    transform-origin: 50% calc(100% - 4px);
    /* Or each new size of the room's type would restyle every stroke. */
    font-size: 1rem;
  }

  .figures::before {
    content: '';
    position: absolute;
    inset: auto -8% -5%;
    height: 16%;
    border-radius: 50%;
    background: rgb(8 7 26 / 0.35);
  }

  .figures.lit::before {
    inset: -12% -20%;
    height: auto;
    background: radial-gradient(closest-side, #fff3c9 35%, transparent);
  }

  .points {
    top: auto;
    bottom: 0;
    display: grid;
    min-width: 1.5em;
    padding: 0.05em 0.3em;
    border-radius: 0.6em;
    background: var(--gold);
    color: var(--paper-ink);
    line-height: 1.1;
    text-align: center;
    white-space: nowrap;
    animation: pop 0.35s ease-out;
  }

  .none {
    background: #c5c1d6;
  }

  .mark {
    background: var(--paper);
    box-shadow: 0 0 0 2px #171629;
  }

  small {
    font: 600 max(12px, 0.45em) / 1.2 var(--body);
  }

  p {
    position: absolute;
    top: 2px;
    left: 0;
    display: flex;
    gap: 0.4em;
    padding: 0 0.4em;
    translate: -50% 0;
    border-radius: 0.7em;
    background: #171629;
    font-weight: 600;
    white-space: nowrap;
  }

  p b {
    color: var(--gold);
  }

  .gallery p {
    top: 4px;
    font-size: 12px;
  }

  .gallery.leave p {
    animation: appear 0.2s 1.5s backwards;
  }

  @keyframes pop {
    from {
      scale: 0;
    }

    70% {
      scale: 1.25;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
