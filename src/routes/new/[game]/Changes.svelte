<script lang="ts">
  import type { NamedChoice } from '$lib/game-kit/setup-ui';
  import { t } from '$lib/language/messages.svelte';

  /** What differs from the defaults, so that no option is a surprise once the game has begun. */
  const { changes, onreset }: { changes: NamedChoice[]; onreset(): void } = $props();

  function worded(change: NamedChoice): string {
    if (!('label' in change)) return change.value;
    const { label, value } = change;
    return typeof value === 'string'
      ? t('setup.changed.value', { label, value })
      : t(value ? 'setup.changed.on' : 'setup.changed.off', { label });
  }
</script>

<div class="changes">
  <ul class="grow" aria-label={t('setup.changed')}>
    {#each changes as change, index (index)}<li>{worded(change)}</li>{/each}
  </ul>
  <button class="button" onclick={onreset}>{t('setup.reset')}</button>
</div>

<style>
  div.changes.changes {
    display: flex;
    flex: 1 0 100%;
    gap: var(--s2);
    order: -2;
    align-items: start;
    min-width: 0;
    /* The page above must stay usable with large text and many changes. */
    max-height: 28vh;
    overflow-y: auto;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    align-content: center;
    min-height: var(--target);
  }

  li {
    min-width: 0;
    padding: 1px var(--s2);
    border: 1px solid var(--trim);
    border-radius: var(--radius);
    background: var(--glow);
    font-size: var(--text-xs);
    font-weight: 600;
  }

  button {
    max-width: 45%;
    font-size: var(--text-s);
    outline-offset: -3px;
  }
</style>
