<script lang="ts">
  import SeatTokens from '../components/players/SeatTokens.svelte';
  import type { Player, Seat } from '../engine/game';
  import { lengthInLetters } from '../language/width';
  import type { Caption } from './game-ui';
  import { offeredTranslations, type TranslatedLine, translationsOf } from './translations';
  import Translations from './Translations.svelte';

  /** The host's line. On a tablet it reads from across the room. */
  const { caption, turn }: { caption: Caption; turn?: { player: Player; seat: Seat } | null } =
    $props();
  const { news, title, text, note } = $derived(caption);

  const getTranslated = offeredTranslations();
  let kept: TranslatedLine | null = null;
  // While the screen holds on to an earlier line, that line's translations stay too.
  const translations = $derived.by(() => {
    const latest = getTranslated?.() ?? null;
    if (!latest || latest.line.title === title) kept = latest;
    return kept && translationsOf(caption, kept);
  });
</script>

<div class="caption" style:--letters={lengthInLetters([news, title, text].join(''))}>
  {#if news}<p class="news display">{news}</p>{/if}
  <div class="turn-line">
    {#if turn}<SeatTokens {...turn} />{/if}
    <h2 class="grow" tabindex="-1" data-focus>{title}</h2>
  </div>
  {#if text}<p class="text">{text}</p>{/if}
  {#if note}<p class="muted">{note}</p>{/if}
  {#if translations?.length}{#key title}<Translations {translations} />{/key}{/if}
</div>

<style>
  .caption {
    --token: 34px;
    --title: var(--text-l);
    --line-size: var(--text-m);
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    align-content: center;
    min-height: calc(var(--title) * 1.2 + var(--text-lines, 0) * 1.35em);
    margin-top: auto;
    padding: 0 var(--s1);
    font-size: var(--line-size);
    line-height: 1.25;
  }

  .turn-line {
    display: flex;
    gap: calc(var(--token) / 4);
    align-items: center;
  }

  h2 {
    font-size: var(--title);
  }

  .news {
    color: var(--accent);
    line-height: 1.2;
  }

  p {
    white-space: pre-line;
  }

  @container (max-height: 35.9rem) {
    .caption {
      --token: 28px;
      --title: 1.0625rem;
      --line-size: var(--text-s);
    }

    .muted {
      font-size: 0.8125rem;
    }
  }

  @container (min-width: 40rem) and (min-height: 36rem) {
    .caption {
      --token: 52px;
      --title: 2.25rem;
      /* A crowded roll-off has a lot to say, and must still leave room for the controls. */
      --line-size: clamp(1.125rem, 2.5rem - var(--letters) * 0.005rem, 1.75rem);
      gap: 0.35em;
    }

    .muted {
      font-size: 1.125rem;
    }
  }
</style>
