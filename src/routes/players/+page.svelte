<script lang="ts">
  import { onMount } from 'svelte';
  import { standingsOf, type Standing } from '$lib/play/standings';
  import Page from '$lib/site/Page.svelte';
  import { finishedSince } from '$lib/storage/listings';
  import { listRoster, removeRegular, saveRegulars, type Regular } from '$lib/storage/roster';
  import { describeTrouble } from '$lib/storage/trouble';
  import Token from '$lib/table/Token.svelte';
  import { count } from '$lib/table/words';
  import EditRegular from './EditRegular.svelte';

  let roster: Regular[] | null = $state.raw(null);
  let standings: Standing[] = $state.raw([]);
  let editing: Regular | null = $state.raw(null);
  let problem: string | null = $state(null);

  async function refresh(change?: Promise<void>): Promise<void> {
    try {
      await change;
      [editing, problem] = [null, null];
      roster = await listRoster();
      standings = standingsOf(await finishedSince(), roster);
    } catch (error) {
      problem = describeTrouble(error);
    }
  }

  onMount(refresh);
</script>

<Page title="Players">
  <p class="muted">Everyone who has played here. Tap a name at setup to seat them.</p>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {#if roster?.length === 0}<p class="card">
      Nobody yet. Players join this list when you start a game with them.
    </p>{/if}
  <ul class="columns">
    {#each roster ?? [] as regular (regular.id)}
      {const { games, wins } = $derived(
        standings.find(({ key }) => key === regular.id) ?? {
          games: 0,
          wins: 0,
        },
      )}
      <li class="card row">
        <Token player={regular} />
        <div class="who">
          <bdi class="display">{regular.name}</bdi>
          <p class="muted">{count(games, 'game')}, {count(wins, 'win')}</p>
        </div>
        <button class="button" aria-label="Edit {regular.name}" onclick={() => (editing = regular)}>
          Edit
        </button>
      </li>
    {/each}
  </ul>
  {#if editing}
    {const { id } = $derived(editing)}
    <EditRegular
      regular={editing}
      otherNames={(roster ?? []).filter((other) => other.id !== id).map(({ name }) => name)}
      trouble={problem}
      onsave={(regular) => refresh(saveRegulars([regular]))}
      onremove={() => refresh(removeRegular(id))}
      onclose={() => (editing = null)}
    />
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

  .who {
    flex: 1 1 6rem;
    min-width: 0;
  }

  bdi {
    font-size: var(--text-l);
  }
</style>
