<script lang="ts">
  import ScoreTable from '../../table/ScoreTable.svelte';
  import type { GameUi } from '../game-ui';
  import { logOf } from '../log';
  import type { Session } from '../session.svelte';
  import Log from './Log.svelte';

  const { session, ui }: { session: Session; ui: GameUi } = $props();
  let isLog = $state(false);
</script>

<div class="row">
  <button class="button grow" aria-pressed={!isLog} onclick={() => (isLog = false)}>Rounds</button>
  <button class="button grow" aria-pressed={isLog} onclick={() => (isLog = true)}>Log</button>
</div>

{#if isLog}
  {const lines = $derived(logOf(session.match, ui, session.names))}
  <p class="muted">
    {lines.length > 0 ? 'Everything public, newest first.' : 'Nothing public has happened yet.'}
  </p>
  <Log {lines} />
{:else}
  {#each ui.sheets(session.moment, session.names) as grid, index (index)}<ScoreTable
      {grid}
    />{/each}
{/if}
