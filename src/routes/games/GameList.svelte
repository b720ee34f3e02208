<script lang="ts">
  import type { Snippet } from 'svelte';
  import { unsaved, unsavedListings } from '$lib/play/unsaved';
  import { deleteGame } from '$lib/storage/games';
  import { listGames, unlistedIds, type Listings } from '$lib/storage/listings';
  import { describeTrouble } from '$lib/storage/trouble';
  import GameRow from './GameRow.svelte';

  const PAGE = 10;

  interface Props {
    title: string;
    status: 'playing' | 'finished';
    edition: number;
    onchange(): void;
    /** Shown when there are no games. */
    children: Snippet;
  }

  const { title, status, edition, onchange, children }: Props = $props();
  let limit = $state(PAGE);
  let stored: Listings | null = $state.raw(null);
  let unlisted: string[] = $state.raw([]);
  let problem: string | null = $state(null);

  const games = $derived.by(() => {
    void edition;
    const inMemory = unsavedListings().filter(
      ({ summary }) => (summary.outcome === null) === (status === 'playing'),
    );
    return [...inMemory, ...(stored?.games ?? []).filter(({ id }) => !unsaved.has(id))];
  });
  const damagedIds = $derived.by(() => [...(stored?.damagedIds ?? []), ...unlisted]);

  const complain = (error: unknown): void => void (problem = describeTrouble(error));

  $effect(() => {
    void edition;
    listGames(status, limit)
      .then(async (listings) => {
        [stored, problem] = [listings, null];
        // This reads every key, so it waits until the list itself is on the screen.
        if (status === 'playing')
          unlisted = await new Promise((wake) => setTimeout(wake, 300)).then(unlistedIds);
      })
      .catch(complain);
  });

  function remove(id: string): void {
    unsaved.delete(id);
    unlisted = unlisted.filter((other) => other !== id);
    deleteGame(id).catch(complain).finally(onchange);
  }
</script>

<section class="card stack">
  <h2>{title}</h2>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if games.length + damagedIds.length > 0}
    <ul class="stack" aria-label={title}>
      {#each games as game (game.id)}<GameRow
          id={game.id}
          {game}
          ondelete={() => remove(game.id)}
        />{/each}
      {#each damagedIds as id (id)}<GameRow {id} ondelete={() => remove(id)} />{/each}
    </ul>
  {:else if stored}
    <p class="muted">{@render children()}</p>
  {/if}
  {#if stored?.hasMore}<button class="button" onclick={() => (limit += 3 * PAGE)}>
      Show older games
    </button>{/if}
</section>

<style>
  ul {
    gap: var(--s2);
  }
</style>
