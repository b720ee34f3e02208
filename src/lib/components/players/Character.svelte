<script lang="ts">
  import type { Player } from '../../engine/game';
  import { initialOf } from '../../players/names';
  import { TOKEN_INK, tokenLook } from '../../players/tokens';
  import { HATS, MASK, type Pose, POSES } from './costumes';

  /** A player's token, come to life. It is `--figure` tall, and needs 38px for its initial to be read. */
  interface Props {
    player: Player;
    /** Stands in for a player who has no token of their own. */
    seat?: number;
    pose?: Pose;
    facesLeft?: boolean;
    /** The other half of a couple: the same shape, under another hat and its own `initial`. */
    isPartner?: boolean;
    initial?: string;
  }

  const { player, seat = 0, pose = 'stand', facesLeft, isPartner, initial }: Props = $props();
  const token = $derived(player.token ?? seat);
  const { path, color, isHollow } = $derived(tokenLook(token));
  const { limbs, mouth } = $derived(POSES[pose]);
  const mirror = $derived(facesLeft ? 'matrix(-1 0 0 1 40 0)' : null);
</script>

<svg
  viewBox="-6 -28 52 76"
  aria-hidden="true"
  class={{ hollow: isHollow }}
  style:--own={color}
  style:--dark={TOKEN_INK}
>
  <g transform={mirror}>
    <path class="edge" d={limbs} />
    <path class="limbs" d={limbs} />
    <path class="body" d={path} />
    <g transform="translate(20 {pose === 'slump' ? -2 : -4.5})">
      <g class={{ masked: player.computer }}>
        <circle class="head" r="10" />
        <path
          class="eyes"
          d={player.computer ? 'M-4.4-1.2v.1M4.4-1.2v.1' : 'M-3.5 0v.1M3.5 0v.1'}
        />
        <path class="mouth" d={mouth} />
        {#if player.computer}<path class="mask" d={MASK} />{/if}
      </g>
      {#if player.computer}
        <g class="robot">
          <rect class="head metal" x="-10" y="-9" width="20" height="18" rx="3" />
          <path class="eyes" d="M-4-2v2M4-2v2" />
          <path class="mouth" d="M-4 5h8" />
        </g>
      {/if}
      <path class="hat" d={HATS[(token + (isPartner ? 2 : 0)) % HATS.length]} />
    </g>
  </g>
  <text x="20" y="29.5">{initial ?? initialOf(player.name)}</text>
</svg>

<style>
  svg {
    --tint: var(--player-tint, var(--own));
    display: block;
    flex: none;
    width: calc(var(--figure, 56px) * 52 / 76);
    height: var(--figure, 56px);
    overflow: visible;
    fill: none;
    stroke: var(--dark);
    stroke-width: 1.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    forced-color-adjust: none;
  }

  .edge {
    stroke-width: 5.4;
  }

  .limbs {
    stroke: var(--tint);
    stroke-width: 3;
  }

  .body,
  .hat {
    fill: var(--tint);
  }

  .head {
    fill: #fff1d6;
  }

  /* A game's world says which of the two a computer player is. */
  .robot {
    display: var(--robot-display, inline);
  }

  .masked {
    display: var(--masked-display, none);
  }

  .mask {
    fill: var(--dark);
    stroke: #edc76d;
    stroke-width: 0.7;
  }

  .masked .eyes {
    stroke-width: 1.8;
  }

  .metal {
    fill: #cfdae6;
  }

  .eyes {
    stroke-width: 2.8;
  }

  text {
    fill: var(--dark);
    stroke: none;
    font: 700 24px var(--display);
    text-anchor: middle;
  }

  .hollow .body {
    fill: var(--dark);
    stroke: var(--tint);
    stroke-width: 3;
  }

  .hollow text {
    fill: var(--tint);
  }
</style>
