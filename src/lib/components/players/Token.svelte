<script lang="ts">
  import type { Player } from '../../engine/game';
  import { initialOf } from '../../players/names';
  import { TOKEN_INK, tokenLook } from '../../players/tokens';
  import { MASK } from './costumes';

  /** `seat` stands in for a player who has no token of their own. */
  const { player, seat = 0 }: { player: Player; seat?: number } = $props();
  const { path, color, isHollow } = $derived(tokenLook(player.token ?? seat));
  // A game whose pieces have colors of their own sets one neutral tint for all its players.
  const tint = $derived(`var(--player-tint, ${color})`);
  const [fill, ink] = $derived(isHollow ? [TOKEN_INK, tint] : [tint, TOKEN_INK]);
</script>

<svg viewBox="-1.5 -1.5 43 43" aria-hidden="true">
  <path
    d={path}
    style:fill
    style:stroke={ink}
    stroke-width={isHollow ? 3 : 1.2}
    stroke-linejoin="round"
  />
  <text x="20" y="27.5" style:fill={ink}>{initialOf(player.name)}</text>
  {#if player.computer}
    <g class="robot">
      <rect x="25" y="29" width="16" height="12" rx="3" fill="#e6edf3" stroke={TOKEN_INK} />
      <path d="M30 33.5v3M36 33.5v3M33 29v-3" stroke={TOKEN_INK} stroke-width="2" />
    </g>
    <g class="masked" transform="translate(31.5 34) scale(.76)">
      <circle r="10" fill="#fff1d6" stroke={TOKEN_INK} stroke-width="1.4" />
      <path d={MASK} fill={TOKEN_INK} stroke="#edc76d" stroke-width=".7" />
    </g>
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--token, 32px);
    height: var(--token, 32px);
  }

  /* A game's world says which of the two a computer player is. */
  .robot {
    display: var(--robot-display, inline);
  }

  .masked {
    display: var(--masked-display, none);
  }

  text {
    font: 700 22px var(--display);
    text-anchor: middle;
  }
</style>
