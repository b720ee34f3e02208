<script lang="ts">
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';
  import Page from '$lib/shell/Page.svelte';
  import type { PageProps, Snapshot } from './$types';
  import Ceremony from './Ceremony.svelte';
  import Keepsake from './Keepsake.svelte';
  import { awardIn, type Finale, finaleOf } from './words';

  const { data }: PageProps = $props();
  const { found, problem, isEmpty } = $derived(data);
  const word = (): Finale => finaleOf(found!.evening, found!.results, found!.deeds());
  const finale = $derived(found && word());
  let isOver = $state(false);

  // A reload, or a way back, does not start the ceremony again.
  export const snapshot: Snapshot<boolean> = {
    capture: () => isOver,
    restore: (wasOver) => (isOver = wasOver),
  };
</script>

{#if !found || !finale}
  <Page title={t('finale.none')}>
    <div class="card stack">
      <p>
        {problem ? t(`storage.${problem}`) : isEmpty ? t('finale.no-points') : t('finale.missing')}
      </p>
      <a class="button primary big" href={link('games/')}>{t('no-game.games')}</a>
    </div>
  </Page>
{:else if isOver}
  <Keepsake {finale} id={found.evening.id} onwatch={() => (isOver = false)} />
{:else}
  <Ceremony
    {finale}
    languages={found.languages}
    translate={(language, key) => awardIn(language, key, word)}
    onend={() => (isOver = true)}
  />
{/if}

<style>
  .card {
    width: min(100%, 30rem);
    margin: 6vh auto;
  }
</style>
