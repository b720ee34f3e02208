<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '$lib/language/messages.svelte';
  import type { EveningMark } from '$lib/players/evening-marks';
  import { eveningsOf } from '$lib/players/evenings';
  import type { Listing } from '$lib/runner/saved';
  import { eveningTitle } from '$lib/shell/evening-words';
  import EveningHeading from './EveningHeading.svelte';
  import type { ScoredEvening } from './lists';

  interface Props {
    games: Listing[];
    marks: EveningMark[];
    /** The whole evenings of these games, which may have more than the list shows. */
    search: Promise<ScoredEvening[]>;
    rows: Snippet<[Listing[], string]>;
  }

  const { games, marks, search, rows }: Props = $props();
  let scored: ScoredEvening[] = $state.raw([]);
  const parts = $derived(eveningsOf(games, marks, Date.now()).reverse());

  // Not an `{#await}`, which would take the champions away during every later search.
  $effect(() => {
    let isLatest = true;
    void search.then((found) => isLatest && (scored = found));
    return () => (isLatest = false);
  });
</script>

{#each parts as part (part.games.at(-1)!.id)}
  {const whole = $derived(
    scored.find(({ evening }) => evening.games.some(({ id }) => id === part.id)),
  )}
  {const evening = $derived(whole?.evening ?? part)}
  <div class="stack">
    <EveningHeading {evening} standings={whole?.standings} />
    {@render rows(
      [...part.games].reverse(),
      t('games.list.evening', { title: eveningTitle(evening) }),
    )}
  </div>
{/each}

<style>
  div {
    gap: var(--s2);
  }
</style>
