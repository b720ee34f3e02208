<script lang="ts">
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';
  import Rich from '$lib/language/Rich.svelte';
  import Page from '$lib/shell/Page.svelte';
  import type { PageProps } from './$types';
  import ByTitle from './ByTitle.svelte';
  import GameList from './GameList.svelte';
  import Transfer from './Transfer.svelte';

  const { data }: PageProps = $props();
</script>

{#snippet start(text: string)}<a href={link()}>{text}</a>{/snippet}

<Page title={t('place.games')}>
  <div class="lists stack">
    <GameList status="playing" stored={data.playing} search={data.search}>
      <Rich id="games.none-playing" tags={{ start }} />
    </GameList>
    <div class="history">
      <GameList status="finished" stored={data.finished} evenings={data.evenings}>
        {t('games.none-finished')}
      </GameList>
    </div>
    <div class="stack">
      <ByTitle search={data.byTitle} />
      <Transfer />
    </div>
  </div>
</Page>

<style>
  @media (min-width: 46rem) {
    .lists {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
      column-gap: var(--s4);
    }

    .history {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
