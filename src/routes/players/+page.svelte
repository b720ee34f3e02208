<script lang="ts">
  import { invalidate } from '$app/navigation';
  import Confirm from '$lib/components/controls/Confirm.svelte';
  import { t } from '$lib/language/messages.svelte';
  import { isolate } from '$lib/language/bidi';
  import {
    changed,
    merged,
    present,
    type Regular,
    removedNamesake,
    renamed,
  } from '$lib/players/roster';
  import { haveMet, standingsOf } from '$lib/players/standings';
  import { toldApart } from '$lib/players/told-apart';
  import Page from '$lib/shell/Page.svelte';
  import { withPlaces } from '$lib/storage/places';
  import { type StorageProblem, tryStorage } from '$lib/storage/problems';
  import { changeRoster } from '$lib/storage/roster';
  import type { PageProps } from './$types';
  import EditRegular from './EditRegular.svelte';
  import MergeRegular from './MergeRegular.svelte';
  import RegularSummary from './RegularSummary.svelte';

  const { data }: PageProps = $props();
  const { roster } = $derived(data);
  let games = $derived(data.games);
  let dialog: { kind: 'edit' | 'merge' | 'remove'; regular: Regular } | null = $state.raw(null);
  let changeProblem: StorageProblem | undefined = $state();
  const problem = $derived.by(() => {
    const code = changeProblem ?? data.problem;
    return code ? t(`storage.${code}`) : null;
  });
  const regulars = $derived(toldApart(present(roster)));
  const standings = $derived(standingsOf(games, roster));

  // Places tell which games ended before any play. Finding them may take replays, so the page does not wait.
  $effect(() => {
    const stored = data.games;
    let isWanted = true;
    void (async () => {
      const placed: typeof stored = [];
      for (const game of stored)
        if (isWanted) placed.push(await withPlaces(game).catch(() => game));
      if (isWanted) games = placed;
    })();
    return () => (isWanted = false);
  });

  async function store(change: (roster: Regular[]) => Regular[]): Promise<void> {
    changeProblem = (await tryStorage(changeRoster(change))).problem;
    if (changeProblem) return;
    await invalidate('parlour:roster');
    dialog = null;
  }

  function save({ id, name, token, language }: Regular): Promise<void> {
    return store((stored) => changed(renamed(stored, id, name), id, { token, language }));
  }

  function remove({ id }: Regular): Promise<void> {
    return store((stored) => changed(stored, id, { isRemoved: true }));
  }
</script>

<Page title={t('place.players')}>
  <p class="muted">{t('roster.intro')}</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if !data.problem && regulars.length === 0}<p class="card">{t('roster.empty')}</p>{/if}
  <ul class="columns">
    {#each regulars as regular (regular.id)}
      <li class="card row">
        <RegularSummary {regular} {standings} />
        <button
          class="button"
          aria-label={t('roster.edit-name', { name: regular.name })}
          onclick={() => (dialog = { kind: 'edit', regular })}
        >
          {t('roster.edit')}
        </button>
      </li>
    {/each}
  </ul>
  {#if dialog}
    {const { regular } = $derived(dialog)}
    {const others = $derived(regulars.filter((other) => other.id !== regular.id))}
    {const namesake = $derived(removedNamesake(roster, regular, regular.name))}
    {#if dialog.kind === 'edit'}
      <EditRegular
        {regular}
        {roster}
        otherNames={others.map(({ name }) => name)}
        storageProblem={problem}
        onsave={save}
        onmerge={() => (dialog = { kind: 'merge', regular })}
        onremove={() => (dialog = { kind: 'remove', regular })}
        onclose={() => (dialog = null)}
      />
    {:else if dialog.kind === 'merge'}
      <MergeRegular
        {regular}
        others={namesake ? [toldApart([regular, namesake])[1], ...others] : others}
        {standings}
        storageProblem={problem}
        hasMet={(other) => haveMet(games, roster, [regular.id, other.id])}
        onmerge={(kept, other) => store((stored) => merged(stored, kept.id, other.id))}
        onclose={() => (dialog = null)}
      />
    {:else}
      {const name = $derived(isolate(regular.name))}
      <Confirm
        title={t('roster.remove-title', { name })}
        yes={t('roster.remove-yes', { name })}
        onyes={() => remove(regular)}
        onclose={() => (dialog = null)}
      >
        <p>{t('roster.remove-text', { name })}</p>
        <p class="muted">{t('roster.remove-undo', { name })}</p>
      </Confirm>
    {/if}
  {/if}
</Page>

<style>
  ul {
    --token: 48px;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--s2);
  }

  li {
    gap: var(--s3);
    padding: var(--s3);
  }
</style>
