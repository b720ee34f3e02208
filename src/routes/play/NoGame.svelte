<script lang="ts">
  import type { NotOpened } from '$lib/play/keeper';
  import { link } from '$lib/site/links';
  import Page from '$lib/site/Page.svelte';
  import { TROUBLE_TEXT } from '$lib/storage/trouble';
  import ExportStored from '$lib/play/ui/ExportStored.svelte';

  const { id, why }: { id: string; why: NotOpened } = $props();
  let isExporting = $state(false);
</script>

<Page title={why.problem === 'missing' ? 'No such game here' : 'This game won’t open'}>
  <div class="card stack">
    {#if why.problem === 'missing'}
      <p>
        We can’t find that game. It may have been deleted, or started on another device or browser.
      </p>
    {:else if why.problem === 'damaged'}
      <p>It is damaged. {why.cause}</p>
      <p>Your other games are fine, and you can still export this one.</p>
      <button class="button" onclick={() => (isExporting = true)}>Export it</button>
    {:else}
      <p>
        {why.problem === 'storage'
          ? TROUBLE_TEXT[why.trouble]
          : 'Part of the app didn’t load. Check your connection; the game is safe.'}
      </p>
      <button class="button" onclick={() => location.reload()}>Reload</button>
    {/if}
    <a class="button" href={link('games/')}>See your games</a>
    <a class="button primary big" href={link()}>Start a new game</a>
  </div>
  {#if isExporting}<ExportStored
      {id}
      isFinished={false}
      onclose={() => (isExporting = false)}
    />{/if}
</Page>

<style>
  .card {
    width: min(100%, 30rem);
    margin: 6vh auto;
  }
</style>
