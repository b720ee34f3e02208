<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ownNames } from 'virtual:messages/languages';
  import type { Player } from '../../engine/game';
  import InLanguage from '../../language/InLanguage.svelte';
  import { loadLanguage, t, tableLanguage } from '../../language/messages.svelte';
  import { tableLanguages } from '../hand-off/languages.svelte';

  /** Something to read, with a button for each language at the table if it has more than one. */
  const { players, children }: { players: Player[]; children: Snippet } = $props();
  const languages = $derived(tableLanguages(players));
  let chosen: string | undefined = $state();
  let hasFailed = $state(false);
  let wanted: string;
  const shown = $derived(languages.find((one) => one === chosen) ?? tableLanguage());

  async function choose(language: string): Promise<void> {
    wanted = language;
    const hasLoaded = await loadLanguage(language).then(
      () => true,
      () => false,
    );
    if (wanted !== language) return;
    hasFailed = !hasLoaded;
    if (hasLoaded) chosen = language;
  }
</script>

{#if languages.length > 1}
  <div class="languages" role="group" aria-label={t('language.name')}>
    {#each languages as language (language)}
      <button
        class="button"
        lang={language}
        aria-pressed={language === shown}
        onclick={() => choose(language)}
      >
        {ownNames[language]}
      </button>
    {/each}
  </div>
  {#if hasFailed}<p role="alert">{t('language.not-loaded')}</p>{/if}
  {#key shown}<InLanguage language={shown}>{@render children()}</InLanguage>{/key}
{:else}
  {@render children()}
{/if}

<style>
  .languages {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  .button {
    font-size: var(--text-s);
  }
</style>
