<script lang="ts">
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';
  import Rich from '$lib/language/Rich.svelte';
  import Page from '$lib/shell/Page.svelte';
  import type { PageProps } from './$types';
  import ByTitle from './ByTitle.svelte';
  import GameList from './GameList.svelte';
  import Tonight from './Tonight.svelte';
  import Transfer from './Transfer.svelte';

  const { data }: PageProps = $props();
</script>

{#snippet start(text: string)}<a href={link()}>{text}</a>{/snippet}

<Page title={t('place.games')}>
  <div class="columns">
    <div class="stack">
      <Transfer />
      <GameList status="playing" stored={data.playing} search={data.search}>
        <Rich id="games.none-playing" tags={{ start }} />
      </GameList>
    </div>
    <div class="stack">
      <Tonight standings={data.standings} />
      <GameList status="finished" stored={data.finished}>{t('games.none-finished')}</GameList>
      <ByTitle search={data.byTitle} />
    </div>
  </div>
</Page>
