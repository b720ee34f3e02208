<script lang="ts">
  import { t } from '../../language/messages.svelte';
  import type { LogLine } from '../log';

  const { lines }: { lines: LogLine[] } = $props();
</script>

<ol class="log" aria-label={t('log.name')}>
  {#each lines as { text, kind, key } (key)}<li class={kind}>{text}</li>{/each}
</ol>

<style>
  li {
    padding: 3px 0;
  }

  .round {
    margin-bottom: var(--s2);
    border-bottom: 1px solid var(--line);
    font-weight: 700;
  }

  .minor {
    color: var(--muted);
  }

  .note {
    color: var(--accent);
    font-style: italic;
  }
</style>
