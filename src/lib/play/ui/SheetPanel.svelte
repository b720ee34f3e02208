<script lang="ts">
  import ScoreTable from '../../table/ScoreTable.svelte';
  import type { GameUi } from '../game-ui';
  import { logOf } from '../log';
  import type { Session } from '../session.svelte';

  const { session, ui }: { session: Session; ui: GameUi } = $props();
  let isLog = $state(false);
</script>

<div class="row">
  <button class="button grow" aria-pressed={!isLog} onclick={() => (isLog = false)}>Rounds</button>
  <button class="button grow" aria-pressed={isLog} onclick={() => (isLog = true)}>Log</button>
</div>

{#if isLog}
  {const lines = $derived(logOf(session.match, ui, session.names).reverse())}
  <p class="muted">
    {lines.length > 0 ? 'Everything public, newest first.' : 'Nothing public has happened yet.'}
  </p>
  <ol class="log" aria-label="Log">
    {#each lines as { text, kind }, index (index)}<li class={kind}>{text}</li>{/each}
  </ol>
{:else}
  {#each ui.sheets(session.moment, session.names) as grid, index (index)}<ScoreTable
      {grid}
    />{/each}
{/if}

<style>
  li {
    padding: 3px 0;
    font-size: var(--text-s);
  }

  .round {
    margin-bottom: var(--s2);
    border-bottom: 1px solid var(--line);
    font-weight: 700;
  }

  .note {
    color: var(--accent);
    font-style: italic;
  }
</style>
