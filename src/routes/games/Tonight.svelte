<script lang="ts">
  import ScoreTable from '$lib/components/scores/ScoreTable.svelte';
  import { t } from '$lib/language/messages.svelte';
  import type { Standing } from '$lib/players/standings';

  const { standings }: { standings: Standing[] } = $props();
</script>

{#if standings.length > 0}
  <section class="card stack">
    <h2>{t('tonight.title')}</h2>
    <ScoreTable
      grid={{
        title: t('tonight.table'),
        columns: [t('tonight.player'), t('tonight.games'), t('tonight.wins')],
        rows: standings.map(({ name, games, wins }) => [name, games, wins]),
        hasTotal: true,
      }}
    />
  </section>
{/if}
