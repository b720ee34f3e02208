<script lang="ts">
  import { TROUBLE_TEXT } from '../../storage/trouble';
  import type { Session } from '../session.svelte';
  import ExportGame from './ExportGame.svelte';

  const { session }: { session: Session } = $props();
  let isExporting = $state(false);
</script>

<svelte:window onbeforeunload={(event) => session.trouble && event.preventDefault()} />

{#if session.trouble}
  <div class="notice row" role="alert">
    <p>
      <b>Not saved.</b>
      {TROUBLE_TEXT[session.trouble]} You can play on while this page stays open.
    </p>
    <button class="button" onclick={session.retrySave}>Save again</button>
    <button class="button" onclick={() => (isExporting = true)}>Export</button>
  </div>
{/if}
{#if session.notice}
  <div class="notice row" role="alert">
    <p>{session.notice}</p>
    <button class="button" onclick={() => (session.notice = null)}>OK</button>
  </div>
{/if}
{#if isExporting}
  <ExportGame
    record={session.keeper.saved(session.match).record}
    isFinished={session.cue.kind === 'over'}
    onclose={() => (isExporting = false)}
  />
{/if}

<style>
  .notice {
    margin: 0 var(--s2) var(--s2);
    padding: 6px var(--s2);
    border: 2px solid var(--danger);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.8125rem;
    line-height: 1.25;
  }

  p {
    flex: 1 1 14rem;
  }
</style>
