<script lang="ts">
  import { describeTrouble } from '../../storage/trouble';
  import Modal from '../../table/Modal.svelte';
  import { storedRecord } from '../transfer';
  import ExportGame from './ExportGame.svelte';

  const { id, isFinished, onclose }: { id: string; isFinished: boolean; onclose(): void } =
    $props();
</script>

{#await storedRecord(id) then stored}
  {#if stored}
    <ExportGame record={stored.record} {isFinished} {onclose} />
  {:else}
    <Modal title="Not exported" {onclose}><p>This game has been deleted.</p></Modal>
  {/if}
{:catch error}
  <Modal title="Not exported" {onclose}><p>{describeTrouble(error)}</p></Modal>
{/await}
