<script lang="ts">
  import Select from '$lib/components/controls/Select.svelte';
  import ScoreTable from '$lib/components/scores/ScoreTable.svelte';
  import { t } from '$lib/language/messages.svelte';
  import type { SeriesTable } from '$lib/players/series';

  const { search }: { search: Promise<SeriesTable[]> } = $props();
  let tables: SeriesTable[] = $state.raw([]);
  let chosen = $state(0);
  const table = $derived(tables.at(chosen) ?? tables.at(0));

  // Not an `{#await}`, which would take the card away during every later search.
  $effect(() => void search.then((found) => (tables = found)));
</script>

{#if table}
  <section class="card stack">
    <h2>{t('series.heading')}</h2>
    {#if tables.length > 1}
      <Select
        label={t('series.title')}
        options={tables.map(({ title, isLowestBest }) =>
          isLowestBest ? t('series.lowest-wins', { title }) : title,
        )}
        chosen={tables.indexOf(table)}
        onchange={(index) => (chosen = index)}
      />
    {/if}
    <ScoreTable
      grid={{
        title: table.title,
        columns: [
          t('series.player'),
          t('series.games'),
          t('series.wins'),
          t('series.best'),
          t('series.average'),
        ],
        rows: table.lines.map(({ name, games, wins, best, average }) => [
          name,
          games,
          wins,
          best,
          average,
        ]),
        note: table.isLowestBest ? t('series.lowest') : t('series.highest'),
      }}
    />
  </section>
{/if}
