<script lang="ts">
  import { GUESTS } from '$lib/device/guests-here';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';
  import Page from '$lib/shell/Page.svelte';
  import { readGuests } from '$lib/storage/guests';
  import type { PageProps } from './$types';
  import GuestList from './GuestList.svelte';
  import { MOST_GUESTS, StoredList } from './stored-list.svelte';

  const { data }: PageProps = $props();
  const list = new StoredList(
    GUESTS,
    untrack(() => data.roster),
    () => readGuests().filter(({ computer }) => !computer),
  );
  let typed = $state('');
  let guests: GuestList;

  async function pickGame(): Promise<void> {
    if (await guests.isReady()) await goto(link());
  }
</script>

<Page title={t('guests.title')}>
  <section class="card stack">
    <p class="muted">{t(list.lines.length > 0 ? 'guests.hint' : 'guests.intro')}</p>
    <GuestList
      bind:this={guests}
      bind:typed
      {list}
      limit={{ max: MOST_GUESTS, noun: 'player' }}
      takesCouples
    />
  </section>
  {#snippet foot()}
    <button class="button primary big" onclick={pickGame}>{t('guests.pick-game')}</button>
  {/snippet}
</Page>

<style>
  .card {
    justify-self: center;
    width: min(100%, 48rem);
    padding: max(var(--s3), 2.5vmin);
  }
</style>
