<script lang="ts">
  import { onMount } from 'svelte';
  import Confirm from '../../table/Confirm.svelte';
  import { downloadRecord } from '../downloads';

  /** Exports a finished game at once, and any other after a warning. */
  const { record, isFinished, onclose }: { record: object; isFinished: boolean; onclose(): void } =
    $props();

  onMount(() => {
    if (!isFinished) return;
    downloadRecord(record);
    onclose();
  });
</script>

{#if !isFinished}
  <Confirm
    title="This file holds secrets"
    yes="Export anyway"
    onyes={() => downloadRecord(record)}
    {onclose}
  >
    <p>The game isn’t over. Anyone who opens the file can read every player’s secrets.</p>
  </Confirm>
{/if}
