<script lang="ts">
  import { standingsOf, startOfEvening, type Standing } from '$lib/play/standings';
  import { finishedSince } from '$lib/storage/listings';
  import { listRoster } from '$lib/storage/roster';
  import ScoreTable from '$lib/table/ScoreTable.svelte';

  const { edition }: { edition: number } = $props();
  let standings: Standing[] = $state.raw([]);

  $effect(() => {
    void edition;
    Promise.all([finishedSince(startOfEvening(Date.now())), listRoster()]).then(
      ([games, roster]) => (standings = standingsOf(games, roster)),
      // The lists beside this one report storage trouble.
      () => (standings = []),
    );
  });
</script>

{#if standings.length > 0}
  <section class="card stack">
    <h2>Tonight</h2>
    <ScoreTable
      grid={{
        title: 'Standings over the last 12 hours',
        columns: ['Player', 'Games', 'Wins'],
        rows: standings.map(({ name, games, wins }) => [name, games, wins]),
        hasTotal: true,
      }}
    />
  </section>
{/if}
