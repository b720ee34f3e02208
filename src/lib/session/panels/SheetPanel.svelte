<script lang="ts">
  import Pager from '../../components/controls/Pager.svelte';
  import ScoreTable from '../../components/scores/ScoreTable.svelte';
  import { type GameUi, hasSheets } from '../../game-kit/game-ui';
  import Log from './Log.svelte';
  import { t } from '../../language/messages.svelte';
  import { logOf } from '../log';
  import type { Session } from '../session.svelte';
  import type { Panel } from './panel';
  import TypedValues from './TypedValues.svelte';

  const LOG_PAGE = 300;
  /** A game may have a table for each round. */
  const TABLES_PAGE = 30;

  const { session, ui, onopen }: { session: Session; ui: GameUi; onopen(panel: Panel): void } =
    $props();
  const hasRounds = $derived(hasSheets(ui) || Boolean(ui.typedValues));
  let isLog = $state(false);
  let page = $state(0);
  let most = $state(LOG_PAGE);
</script>

{#if hasRounds}
  <div class="row">
    <button class="button grow" aria-pressed={!isLog} onclick={() => (isLog = false)}>
      {t('log.rounds')}
    </button>
    <button class="button grow" aria-pressed={isLog} onclick={() => (isLog = true)}>
      {t('log.name')}
    </button>
  </div>
{/if}

{#if isLog || !hasRounds}
  {const lines = $derived(logOf(session.match, ui, session.names, most))}
  <p class="muted">
    {lines.length > 0 ? t('log.order') : t('log.empty')}
  </p>
  <Log {lines} />
  {#if session.snapshot.events.length + session.match.notes.length > most}
    <button class="button" onclick={() => (most += LOG_PAGE)}>{t('log.older')}</button>
  {/if}
{:else}
  <TypedValues {session} {ui} {onopen} />
  {const grids = $derived(ui.sheets(session.snapshot, session.names))}
  {#if grids.length > TABLES_PAGE}<Pager
      count={grids.length}
      size={TABLES_PAGE}
      {page}
      onchange={(next) => (page = next)}
    />{/if}
  {#each grids.slice(page * TABLES_PAGE, (page + 1) * TABLES_PAGE) as grid, index (index)}<ScoreTable
      {grid}
    />{/each}
{/if}
