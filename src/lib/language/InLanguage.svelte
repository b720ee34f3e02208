<script lang="ts">
  import type { Snippet } from 'svelte';
  import { matchLanguage } from './match';
  import { directionOf, isLoaded, LANGUAGES, loadLanguage, tableLanguage } from './messages.svelte';
  import { openPart } from './part';

  /** A part of the page in a player's language. With none, or one that cannot be had, it is in the table's. */
  const { language, children }: { language?: string; children: Snippet } = $props();

  const wanted = $derived(matchLanguage([language ?? ''], LANGUAGES));
  let fetched: string | undefined = $state();
  /** Null while the messages are on their way, so that the wrong language never flashes up. */
  const shown = $derived.by(() => {
    const isSettled = wanted === fetched;
    if (wanted && isLoaded(wanted)) return wanted;
    return !wanted || isSettled ? tableLanguage() : null;
  });

  openPart(() => shown ?? tableLanguage());

  $effect(() => {
    const asked = wanted;
    const settle = (): void => void (asked === wanted && (fetched = asked));
    if (asked && shown === null) loadLanguage(asked).then(settle, settle);
  });
</script>

{#if shown}<div lang={shown} dir={directionOf(shown)}>{@render children()}</div>{/if}

<style>
  div {
    display: contents;
  }
</style>
