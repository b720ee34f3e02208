<script lang="ts">
  import { onMount } from 'svelte';
  import Confirm from '../components/controls/Confirm.svelte';
  import { findGame } from '../games/catalog';
  import { t } from '../language/messages.svelte';
  import { downloadRecord } from '../storage/downloads';

  /** Exports a game with no secrets left at once, and any other after a warning. */
  const {
    record,
    isFinished,
    onclose,
  }: { record: { game?: unknown }; isFinished: boolean; onclose(): void } = $props();
  const hasSecrets = $derived(!isFinished && !findGame(record.game)?.isKit);

  onMount(() => {
    if (hasSecrets) return;
    downloadRecord(record);
    onclose();
  });
</script>

{#if hasSecrets}
  <Confirm
    title={t('export.title')}
    yes={t('export.yes')}
    onyes={() => downloadRecord(record)}
    {onclose}
  >
    <p>{t('export.warning')}</p>
  </Confirm>
{/if}
