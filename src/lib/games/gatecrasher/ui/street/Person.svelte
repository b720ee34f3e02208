<script lang="ts">
  import Character from '../../../../components/players/Character.svelte';
  import { MASK } from '../../../../components/players/costumes';
  import type { Player } from '../../../../engine/game';
  import { formatScore, signed } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import type { Spot } from './plan';
  import type { Part } from './tableau';

  /** One of the queue. They are drawn at one size, and moved and scaled from there. */
  interface Props {
    player: Player;
    part: Part;
    spot: Spot;
    /** As much of their name as there is room for. */
    label: string;
    type: number;
    isLit: boolean;
    /** Someone else has stepped in front. */
    isBehind: boolean;
  }

  const { player, part, spot, label, type, isLit, isBehind }: Props = $props();
  const { seat, pose, shown, isBare, isInFront, isPicked, says, gain, score } = $derived(part);
</script>

<li
  class={['person', shown, { front: isInFront || isLit, behind: isBehind }]}
  style:translate="{spot.x}px {spot.y}px"
  style:font-size="{type}px"
  style:--tall="{spot.figure}px"
>
  <div class="figure" style:scale={spot.figure / 76}>
    <Character {player} {seat} {pose} />
    <svg viewBox="-6 -28 52 76" aria-hidden="true">
      <g transform="translate(20 {pose === 'slump' ? -2 : -4.5})">
        <path class={{ off: shown || isBare }} d={MASK} />
      </g>
    </svg>
  </div>
  <p class={['name', { lit: isLit || isPicked }]}>
    <bdi aria-hidden="true">{label}</bdi><span class="sr-only">{player.name}</span>
    {#if score !== undefined}<b>{formatScore(score)}</b>{/if}
  </p>
  {#if says}<p class="over says">{says}</p>{/if}
  {#if shown}
    <p class={isInFront && !says ? 'over stamp display' : 'sr-only'}>
      {t('gatecrasher.part', { part: shown })}
    </p>
  {/if}
  {#if gain}
    <p class="badge">{signed(gain)}</p>
  {:else if isPicked || (shown === 'crasher' && !isInFront)}
    <p class="badge" aria-hidden="true">{isPicked ? '✓' : '!'}</p>
  {/if}
</li>

<style>
  li,
  li > :is(div, p),
  svg {
    position: absolute;
    top: 0;
    left: 0;
  }

  li,
  .figure {
    transition: 0.5s ease-in-out;
    transition-property: translate, scale, opacity;
  }

  .front {
    z-index: 2;
  }

  .behind .figure {
    opacity: 0.3;
  }

  .behind p {
    visibility: hidden;
  }

  .person > .figure {
    --figure: 76px;
    /* These stop here, or each new size would restyle every stroke. */
    --tall: 0;
    --across: 0;
    font-size: 1rem;
    top: -76px;
    left: -26px;
    transform-origin: 50% 100%;
  }

  svg {
    width: 52px;
    height: 76px;
    overflow: visible;
  }

  path {
    fill: #b3203c;
    stroke: #231a24;
    stroke-width: 0.7;
  }

  .off {
    opacity: 0;
    transform: translate(22px, -20px) rotate(35deg);
    transition:
      transform 0.7s ease-out,
      opacity 0.4s 0.7s;
  }

  p {
    width: max-content;
    padding: 0 0.3em;
    border-radius: 0.6em;
    font-weight: 700;
    line-height: 1.3;
    translate: -50% 0;
  }

  .name {
    background: #0d1118;
    color: var(--chalk);
  }

  b {
    color: var(--gold);
  }

  .lit,
  .badge,
  .says {
    background: var(--gold);
    color: var(--paper-ink);
  }

  /* A gatecrasher’s plate stays red. */
  .crasher .lit {
    box-shadow: inset 0 0 0 2px var(--gold);
  }

  .lit b,
  .crasher b {
    color: inherit;
  }

  .crasher :is(.name, .badge, .stamp) {
    background: #c21f3e;
    color: #fff;
  }

  .badge {
    min-width: 1.3em;
    text-align: center;
    translate: calc(var(--tall) * 0.24 - 50%) calc(var(--tall) * -0.92);
  }

  .over {
    padding: 0.15em 0.5em;
    text-align: center;
    translate: -50% calc(-100% - var(--tall) * 0.97);
    animation: pop 0.25s 0.4s backwards;
  }

  .says {
    max-width: 7em;
    border-radius: 0.8em 0.8em 0.8em 0;
    background: var(--paper);
  }

  .stamp {
    border-radius: 0.2em;
    background: var(--paper);
    color: var(--paper-ink);
    font-size: clamp(12px, var(--across) / 8.5, 1.2em);
    rotate: -5deg;
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
