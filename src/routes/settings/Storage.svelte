<script lang="ts">
  import { onMount } from 'svelte';
  import { clearLocal } from '$lib/device/local';
  import { changeSettings, DEFAULT_SETTINGS } from '$lib/device/settings.svelte';
  import { protectStorage, storageUse, type StorageUse } from '$lib/device/storage-use';
  import { downloadBackup } from '$lib/play/downloads';
  import { unsaved } from '$lib/play/unsaved';
  import { deleteEverything } from '$lib/storage/database';
  import { describeTrouble } from '$lib/storage/trouble';
  import Confirm from '$lib/table/Confirm.svelte';

  let use: StorageUse | null = $state(null);
  let message = $state('');
  let isDeleting = $state(false);

  async function report(work: () => Promise<string>): Promise<void> {
    message = await work().catch(describeTrouble);
    use = await storageUse();
  }

  async function protect(): Promise<string> {
    return (await protectStorage())
      ? ''
      : 'The browser said no. Installing Parlour usually changes its mind.';
  }

  async function wipe(): Promise<string> {
    await deleteEverything();
    unsaved.clear();
    changeSettings(DEFAULT_SETTINGS);
    clearLocal();
    return 'Every game, player and setting is deleted.';
  }

  onMount(() => report(async () => ''));
</script>

<section class="card stack">
  <h2>Storage</h2>
  {#if use}
    <p>
      {use.bytes === null
        ? 'This browser doesn’t say how much is used.'
        : `${(use.bytes / 2 ** 20).toFixed(1)} MB used, the app included.`}
      {use.isProtected
        ? 'Protected: the browser won’t clear it to make room.'
        : 'Not protected: the browser may clear it when space runs short.'}
    </p>
  {/if}
  <div class="row">
    {#if !use?.isProtected}<button class="button" onclick={() => report(protect)}>
        Protect it
      </button>{/if}
    <button class="button" onclick={() => report(downloadBackup)}>Back up</button>
    <button class="button danger" onclick={() => ([isDeleting, message] = [true, ''])}>
      Delete everything
    </button>
  </div>
  <p role="status" hidden={!message || isDeleting}>{message}</p>
</section>

{#if isDeleting}
  <Confirm
    title="Delete everything?"
    yes="Delete it all"
    onyes={() => report(wipe)}
    onclose={() => (isDeleting = false)}
  >
    <p>Every game, player and setting on this device will be gone for good.</p>
    <button class="button" onclick={() => report(downloadBackup)}>Back up first</button>
    <p class="muted" role="status">{message}</p>
  </Confirm>
{/if}

<style>
  .row button {
    flex: 1 1 auto;
  }
</style>
