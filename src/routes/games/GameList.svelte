<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/language/messages.svelte';
  import type { EveningMark } from '$lib/players/evening-marks';
  import type { Listing } from '$lib/runner/saved';
  import { deleteGame } from '$lib/storage/games';
  import type { Listings } from '$lib/storage/listings';
  import { type StorageProblem, type StorageResult, tryStorage } from '$lib/storage/problems';
  import { unsaved, unsavedListings } from '$lib/storage/unsaved';
  import GameRow from './GameRow.svelte';
  import History from './History.svelte';
  import { reloadGames, type ScoredEvening, showOlder, type Status } from './lists';

  interface Props {
    status: Status;
    stored: StorageResult<Listings>;
    /** The search for rows that the index has lost. They join the list when it ends. */
    search?: Promise<StorageResult<string[]>>;
    /** Given these, the list is divided into evenings. */
    evenings?: { marks: EveningMark[]; search: Promise<ScoredEvening[]> };
    /** Shown when there are no games. */
    children: Snippet;
  }

  const { status, stored, search, evenings, children }: Props = $props();
  let unlisted: StorageResult<string[]> = $state.raw({});
  let deleteProblem: StorageProblem | undefined = $state();

  const title = $derived(t(`games.list.${status}`));
  const games = $derived([
    ...unsavedListings().filter(
      ({ summary }) => (summary.outcome === null) === (status === 'playing'),
    ),
    ...(stored.value?.games ?? []).filter(({ id }) => !unsaved.has(id)),
  ]);
  const damagedIds = $derived([...(stored.value?.damagedIds ?? []), ...(unlisted.value ?? [])]);
  const problem = $derived(stored.problem ?? deleteProblem ?? unlisted.problem);

  // Not an `{#await}`, which would take these rows away during every later search.
  $effect(() => void search?.then((found) => (unlisted = found)));

  async function remove(id: string): Promise<void> {
    unsaved.delete(id);
    unlisted = { value: unlisted.value?.filter((other) => other !== id) };
    deleteProblem = (await tryStorage(deleteGame(id))).problem;
    await reloadGames();
  }
</script>

{#snippet rows(listed: Listing[], label: string)}
  <ul class="stack" aria-label={label}>
    {#each listed as game (game.id)}<GameRow
        id={game.id}
        {game}
        ondelete={() => remove(game.id)}
      />{/each}
  </ul>
{/snippet}

<section class="card stack">
  <h2>{title}</h2>
  {#if problem}<p class="problem" role="alert">{t(`storage.${problem}`)}</p>{/if}
  {#if games.length + damagedIds.length > 0}
    {#if evenings}
      <History {games} marks={evenings.marks} search={evenings.search} {rows} />
    {:else if games.length > 0}
      {@render rows(games, title)}
    {/if}
    {#if damagedIds.length > 0}
      <ul class="stack" aria-label={title}>
        {#each damagedIds as id (id)}<GameRow {id} ondelete={() => remove(id)} />{/each}
      </ul>
    {/if}
  {:else if stored.value}
    <p class="muted">{@render children()}</p>
  {/if}
  {#if stored.value?.hasMore}<button class="button" onclick={() => showOlder(status)}>
      {t('games.older')}
    </button>{/if}
</section>

<style>
  ul {
    gap: var(--s2);
  }
</style>
