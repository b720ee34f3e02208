<script lang="ts" module>
  export interface Badges {
    /** A number in play, or a score at the reveal. */
    figure?: string;
    mood?: 'up' | 'dancing' | 'done';
    /** Rumors held. */
    notes?: number;
    /** Said to screen readers after the name. */
    status?: string;
  }
</script>

<script lang="ts">
  import type { Player, Seat } from '../../../engine/game';
  import Token from '../../../table/Token.svelte';
  import { count } from '../../../table/words';

  const {
    player,
    seat,
    figure,
    mood,
    notes = 0,
    status,
  }: Badges & { player: Player; seat: Seat } = $props();
</script>

<div class="guest {mood ?? ''}">
  <bdi class="clip">{player.name}</bdi>
  <div class="token">
    <Token {player} {seat} />
    {#if figure}{#key figure}<span class="figure display">{figure}</span>{/key}{/if}
    {#if notes > 0}<span class="notes" role="img" aria-label="holds {count(notes, 'rumor')}">
        {notes > 1 ? `×${notes}` : '≈'}
      </span>{/if}
  </div>
  {#if status}<span class="sr-only">{status}</span>{/if}
</div>

<style>
  .guest {
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    width: var(--name-width);
  }

  .token {
    position: relative;
    border-radius: 50%;
  }

  bdi {
    position: relative;
    max-width: 100%;
    padding: 0 0.3em;
    border-radius: 0.5em;
    background: rgb(41 15 53 / 0.6);
    font-size: clamp(11px, var(--token) * 0.32, 22px);
    font-weight: 600;
    line-height: 1.25;
  }

  .figure,
  .notes {
    position: absolute;
    top: 0;
    min-width: 1.4em;
    background: var(--paper);
    color: var(--paper-ink);
    font-size: max(10px, var(--token) * 0.38);
    line-height: 1.4;
    text-align: center;
  }

  .figure {
    left: 74%;
    padding: 0 0.2em;
    border-radius: 1em;
    animation: pop 0.35s ease-out;
  }

  .notes {
    top: 45%;
    right: 86%;
    rotate: -10deg;
    background: linear-gradient(225deg, transparent 0.25em, #d9bd8c 0 0.5em, var(--paper) 0);
    font: 700 max(10px, var(--token) * 0.27) / 1.35 var(--hand);
  }

  .up .token {
    background: var(--gold);
    box-shadow:
      0 0 0 3px var(--gold),
      0 0 24px 8px rgb(255 214 102 / 0.6);
    animation: spotlight 0.7s steps(1, end);
  }

  .up bdi {
    background: var(--gold);
    color: var(--paper-ink);
  }

  .dancing .figure,
  .done .figure {
    background: #290f35;
    color: #dfbdd8;
  }

  .dancing .figure {
    color: var(--gold);
  }

  @keyframes pop {
    from {
      scale: 1.8;
    }
  }

  @keyframes spotlight {
    from {
      background: none;
      box-shadow: none;
    }
  }
</style>
