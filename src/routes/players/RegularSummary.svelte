<script lang="ts">
  import Token from '$lib/components/players/Token.svelte';
  import { t } from '$lib/language/messages.svelte';
  import type { Regular } from '$lib/players/roster';
  import type { Standing } from '$lib/players/standings';

  const { regular, standings }: { regular: Regular; standings: Standing[] } = $props();
  const { games = 0, wins = 0 } = $derived(
    standings.find(({ key }) => key === regular.id) ?? ({} as Partial<Standing>),
  );
</script>

<Token player={regular} />
<span class="who">
  <bdi class="display">{regular.name}</bdi>
  <span class="muted">{t('roster.record', { games, wins })}</span>
</span>

<style>
  .who {
    flex: 1 1 6rem;
    min-width: 0;
    text-align: start;
  }

  bdi {
    font-size: var(--text-l);
  }

  .muted {
    display: block;
    font-weight: 400;
  }
</style>
