<script lang="ts">
  import Icon from '../components/controls/Icon.svelte';
  import { getHint } from './context';

  const wordHint = getHint();
  const hint = $derived(wordHint());
</script>

{#if hint}<p role="note"><Icon name="bulb" />{hint}</p>{/if}

<style>
  p {
    --icon: 18px;
    display: flex;
    flex: none;
    gap: 6px;
    padding: 6px var(--s2);
    border: 1px dashed var(--muted);
    border-radius: var(--radius);
    font-size: clamp(0.8125rem, 2.2cqmin, 1rem);
    line-height: 1.25;
  }

  @container (max-height: 35.9rem) {
    p {
      padding: 0 var(--s1);
      color: var(--accent);
      border: 0;
      font-size: var(--text-xs);
    }
  }
</style>
