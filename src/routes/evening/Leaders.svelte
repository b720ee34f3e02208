<script lang="ts">
  import Character from '$lib/components/players/Character.svelte';
  import { listedTitle } from '$lib/games/listing';
  import { t } from '$lib/language/messages.svelte';
  import { championsOf, type GameResult } from '$lib/players/evenings';
  import type { Listing } from '$lib/runner/saved';
  import { describeLead } from '$lib/shell/evening-words';
  import type { Line } from './board';

  interface Props {
    lines: Line[];
    results: GameResult<Listing>[];
    shown?: GameResult<Listing>;
    hasEnded: boolean;
  }

  const MOST_ON_STAGE = 6;

  const { lines, results, shown, hasEnded }: Props = $props();
  const leaders = $derived(championsOf(lines).slice(0, MOST_ON_STAGE));
  const isNew = $derived(shown === results.at(-1) && lines[0].rankBefore !== 1);
</script>

<div class="stage">
  <div class="figures" style:--count={leaders.length}>
    {#each leaders as player, index (player.key)}
      <Character {player} pose="cheer" facesLeft={index % 2 > 0} />
    {/each}
  </div>
  <div class="words">
    <h2>{describeLead(lines, hasEnded, isNew)}</h2>
    <p>
      {shown
        ? t('evening.game', { number: results.indexOf(shown) + 1, title: listedTitle(shown.game) })
        : t('evening.after', { count: results.length })}
    </p>
  </div>
</div>

<style>
  .stage {
    --tall: clamp(64px, 11vh, 130px);
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2) var(--s4);
    align-items: center;
    justify-content: center;
    padding: var(--s3) var(--s4);
    border-radius: var(--radius-l);
    background:
      radial-gradient(70% 120% at 50% 0, rgb(243 205 114 / 0.22), transparent),
      repeating-linear-gradient(90deg, #5a1a26 0, #3f111b 14px, #5a1a26 30px);
    box-shadow: inset 0 -5px var(--gold);
    color: var(--chalk);
    text-align: center;
    forced-color-adjust: none;
  }

  .figures {
    --figure: min(var(--tall), 330px / var(--count));
    display: flex;
    gap: var(--s1);
    animation: rise 0.5s ease-out;
  }

  .words {
    flex: 1 1 9rem;
    min-width: 0;
  }

  h2 {
    color: var(--gold);
    font-size: clamp(1.35rem, 5vmin, 2.25rem);
    overflow-wrap: anywhere;
  }

  @media (min-width: 50rem) and (orientation: landscape) {
    .stage {
      --tall: clamp(64px, 26vh, 220px);
      flex-flow: column;
      padding-block: 4vh;
    }

    .words {
      flex: none;
      max-width: 100%;
    }
  }

  @keyframes rise {
    from {
      scale: 0.3;
    }
  }
</style>
