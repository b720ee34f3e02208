<script lang="ts">
  import type { GameUi } from '../../game-kit/game-ui';
  import { t } from '../../language/messages.svelte';
  import type { Session } from '../session.svelte';
  import type { Panel } from './panel';

  const AT_FIRST = 8;

  const { session, ui, onopen }: { session: Session; ui: GameUi; onopen(panel: Panel): void } =
    $props();
  let showsAll = $state(false);

  const values = $derived(
    [...session.table.typed].reverse().flatMap(({ at, move }) => {
      const { snapshot, names } = session;
      const entry = ui.entries?.describe({ at, move, snapshot, names });
      const parts = entry
        ? [{ ...entry, value: entry.text }]
        : (ui.typedValues?.of(move, names) ?? []);
      return parts.map(({ label, value }, part) => ({ label, value, at, part }));
    }),
  );
</script>

{#if values.length > 0}
  <h3>{t(ui.entries ? 'correct.entries' : 'correct.heading')}</h3>
  <p class="muted">{t(ui.entries ? 'correct.entries.offer' : 'correct.offer')}</p>
  <div class="row">
    {#each showsAll ? values : values.slice(0, AT_FIRST) as { label, value, at, part } (`${at} ${part}`)}
      <button
        class={['button', { entry: ui.entries }]}
        aria-label={t('correct.button', { what: label, value })}
        onclick={() => onopen({ type: 'correct', at, part })}
      >
        <span class="clip">{label}</span> <b class={ui.entries ? 'clip' : 'display'}>{value}</b>
      </button>
    {/each}
    {#if !showsAll && values.length > AT_FIRST}
      <button class="button quiet" onclick={() => (showsAll = true)}>{t('correct.older')}</button>
    {/if}
  </div>
{/if}

<style>
  button {
    max-width: 100%;
    font-size: var(--text-s);
    font-weight: 400;
  }

  b {
    font-size: var(--text-l);
  }

  .entry {
    display: grid;
    flex: 1 1 12rem;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    text-align: start;
  }

  .entry b {
    font-size: inherit;
  }
</style>
