<script lang="ts">
  import { playLink } from '$lib/device/links';
  import { listedTitle } from '$lib/games/listing';
  import { isolate } from '$lib/language/bidi';
  import { commaList } from '$lib/language/format';
  import { t } from '$lib/language/messages.svelte';
  import type { GameResult, PersonResult } from '$lib/players/evenings';
  import type { Listing } from '$lib/runner/saved';

  const { results }: { results: GameResult<Listing>[] } = $props();
  let isOpen = $state(false);

  function describe({ name, hasLeft, points }: PersonResult): string {
    return t(hasLeft ? 'evening.left' : 'evening.got', { name: isolate(name), points });
  }
</script>

<details ontoggle={({ currentTarget }) => (isOpen = currentTarget.open)}>
  <summary>{t('evening.by-game')}</summary>
  <ol class="stack">
    {#each isOpen ? results : [] as { game, people }, index (game.id)}
      <li data-world={game.game}>
        <a href={playLink(game.id)}>
          <span class="display">
            {t('evening.game', { number: index + 1, title: listedTitle(game) })}
          </span>
          {commaList(people.map(describe))}
        </a>
      </li>
    {/each}
  </ol>
</details>

<style>
  summary {
    min-height: var(--target);
    padding: var(--s3) var(--s2);
    color: var(--muted);
    cursor: pointer;
  }

  ol {
    gap: var(--s2);
  }

  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--s2) var(--s3);
    border-inline-start: 5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    text-decoration: none;
  }

  .display {
    color: var(--accent);
  }
</style>
