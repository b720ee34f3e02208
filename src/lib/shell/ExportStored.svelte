<script lang="ts">
  import Modal from '../components/controls/Modal.svelte';
  import { t } from '../language/messages.svelte';
  import ExportGame from '../session/ExportGame.svelte';
  import { describeStorageError } from '../storage/problems';
  import { storedRecord } from '../storage/transfer';

  const { id, isFinished, onclose }: { id: string; isFinished: boolean; onclose(): void } =
    $props();
</script>

{#await storedRecord(id) then stored}
  {#if stored}
    <ExportGame record={stored.record} {isFinished} {onclose} />
  {:else}
    <Modal title={t('games.not-exported')} {onclose}><p>{t('games.gone')}</p></Modal>
  {/if}
{:catch error}
  <Modal title={t('games.not-exported')} {onclose}><p>{describeStorageError(error)}</p></Modal>
{/await}
