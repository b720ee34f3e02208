<script lang="ts" module>
  export interface Badges {
    /** A number in play, or points at the reveal. */
    tag?: string;
    mood?: 'up' | 'dancing' | 'done' | 'glad' | 'sad' | 'shy';
    /** Rumors held. */
    notes?: number;
    /** Shown in a heart: a sweetheart's initial, or what a dance is worth. */
    heart?: string;
    /** Said to screen readers after the name. */
    status?: string;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Character from '../../../../components/players/Character.svelte';
  import type { Player, Seat } from '../../../../engine/game';
  import { t } from '../../../../language/messages.svelte';
  import { lengthInLetters } from '../../../../language/width';
  import { fontFor, HOLD, nameFont, type Spot } from './floor-plan';
  import Note from './Note.svelte';

  interface Props extends Badges {
    player: Player;
    seat: Seat;
    spot: Spot;
    shortName: string;
    overTag?: Snippet<[Seat]>;
  }

  const POSES = {
    up: 'wave',
    dancing: 'dance',
    done: 'stand',
    glad: 'cheer',
    sad: 'slump',
    shy: 'stand',
  } as const;
  /** A figure is drawn this tall, and scaled to its spot. */
  const DRAWN = 100;

  const {
    player,
    seat,
    spot,
    shortName,
    tag,
    mood,
    notes = 0,
    heart,
    status,
    overTag,
  }: Props = $props();
  const isFar = $derived(spot.nameWidth === 0);
</script>

<li
  class={[mood, spot.side, { far: isFar }]}
  style:translate="{spot.x}px {spot.y}px"
  style:--size="{spot.size}px"
  style:--hold="{spot.size * HOLD}px"
  style:--name-width="{spot.nameWidth}px"
  style:font-size="{fontFor(spot.size)}px"
>
  <div class="feet">
    <div class="figure" style:--figure="{DRAWN}px" style:scale={spot.size / DRAWN}>
      <Character {player} {seat} pose={mood && POSES[mood]} facesLeft={spot.side === 'right'} />
    </div>
    <span class="sr-only">{player.name} {status}</span>
    {#if !isFar}
      <div
        class="name"
        aria-hidden="true"
        style:font-size="{nameFont(spot, lengthInLetters(shortName))}px"
      >
        <bdi class="clip">{shortName}</bdi>
      </div>
      {#if tag}
        <div class="tag">
          {#key tag}<span class="display">{tag}</span>{/key}
          <div class="target">{@render overTag?.(seat)}</div>
        </div>
      {/if}
      {#if heart}<span class="heart display" aria-hidden="true">♥{heart}</span>{/if}
      {#if notes > 0}
        <span class="notes" role="img" aria-label={t('sweethearts.gym.holds', { count: notes })}>
          <Note count={notes} />
        </span>
      {/if}
    {/if}
  </div>
</li>

<style>
  li {
    --wait: 0s;
    position: absolute;
    z-index: 1;
    top: -38px;
    left: -19px;
    width: 38px;
    height: 38px;
    pointer-events: none;
    transition: translate 0.7s var(--wait) ease-in-out;
  }

  /* The point that all the rest hangs from. */
  .feet {
    position: absolute;
    top: 100%;
    left: 50%;
  }

  .feet > * {
    position: absolute;
    transition: 0.7s var(--wait) ease-in-out;
    transition-property: translate, scale, opacity;
  }

  .far {
    z-index: 0;
  }

  .figure {
    /* These stop here, or each new size would restyle every stroke. */
    --size: 0;
    --hold: 0;
    --name-width: 0;
    font-size: 1rem;
    bottom: 0;
    translate: -50%;
    transform-origin: 50% 100%;
  }

  .far .figure {
    filter: brightness(0.55);
  }

  .figure::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 91% -4% -5%;
    border-radius: 50%;
    background: rgb(20 4 24 / 0.35);
  }

  .name {
    top: 0;
    display: flex;
    justify-content: center;
    width: max-content;
    max-width: var(--name-width);
    translate: -50%;
  }

  /* A couple's names grow outward. */
  .left .name,
  .right .name {
    min-width: min(var(--name-width), 2 * var(--hold) - 2px);
  }

  .left .name {
    translate: calc(var(--hold) - 100% - 1px);
  }

  .right .name {
    translate: calc(1px - var(--hold));
  }

  bdi {
    padding: 0 min(0.4em, var(--name-width) * 0.03);
    border-radius: 0.5em;
    background: #290f35;
    /* Our own face, whose widths are the same on every device. */
    font-family: var(--display);
    font-weight: 700;
    line-height: 1.3;
  }

  .tag {
    translate: calc(var(--size) * 0.13) calc(var(--size) * -1);
  }

  .tag span {
    display: block;
    min-width: 1.35em;
    padding: 0 0.15em;
    border-radius: 1em;
    background: var(--paper);
    color: var(--paper-ink);
    font-size: clamp(13px, var(--size) * 0.2, 44px);
    line-height: 1.35;
    text-align: center;
    white-space: nowrap;
    animation: pop 0.35s var(--wait) ease-out backwards;
  }

  /* To the side of the figure, which may be a button too. */
  .target {
    position: absolute;
    top: 0;
    left: 0;
    width: max(100%, var(--target));
    height: 100%;
  }

  .target > :global(*) {
    pointer-events: auto;
  }

  .notes {
    translate: calc(var(--size) * -0.3 - 50%) calc(var(--size) * -0.26 - 50%);
    animation: appear 0.2s 0.7s backwards;
  }

  .right .notes {
    translate: calc(var(--size) * 0.3 - 50%) calc(var(--size) * -0.26 - 50%);
  }

  .heart {
    padding: 0 0.3em;
    border-radius: 1em 1em 0;
    background: #c2185b;
    font-size: clamp(12px, var(--size) * 0.16, 36px);
    white-space: nowrap;
    translate: calc(var(--size) * -0.12 - 100%) calc(var(--size) * -1);
    animation: pop 0.35s ease-out;
  }

  /* Nobody stirs until the die has landed. */
  .up {
    --wait: 0.45s;
  }

  .up .figure::before {
    inset: -10% -40% -8%;
    background: radial-gradient(closest-side, rgb(255 224 140 / 0.6) 35%, transparent);
    animation: appear 0.2s 0.5s backwards;
  }

  .up bdi {
    background: var(--gold);
    color: var(--paper-ink);
    animation: unlit 0s 0.55s backwards;
  }

  .dancing .figure {
    animation: sway 0.9s ease-in-out 4;
  }

  .dancing bdi {
    color: var(--gold);
  }

  .glad .figure {
    animation: hop 0.45s 0.6s ease-out 3;
  }

  .sad .figure {
    rotate: 7deg;
  }

  .shy .figure {
    animation: sway 0.3s 0.6s ease-in-out 3;
  }

  /* A blush. */
  .shy .figure::after {
    content: '';
    position: absolute;
    inset: 31% 32% 63%;
    background:
      radial-gradient(closest-side, #ff5c93 60%, transparent) left / 30% 100% no-repeat,
      radial-gradient(closest-side, #ff5c93 60%, transparent) right / 30% 100% no-repeat;
  }

  .done .tag span {
    background: #290f35;
    color: #dfbdd8;
  }

  @keyframes pop {
    from {
      opacity: 0;
      scale: 1.8;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes unlit {
    from {
      background: #290f35;
      color: var(--chalk);
    }
  }

  @keyframes hop {
    50% {
      transform: translateY(-9%);
    }
  }

  @keyframes sway {
    25% {
      rotate: -6deg;
    }

    75% {
      rotate: 6deg;
    }
  }
</style>
