<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { MessageId, Values } from './ids';
  import { t } from './messages.svelte';
  import { splitAtTags } from './tags';

  /** A message with unnested tags in it. HTML's are themselves, `<spoken>` is for screen readers, and others need a snippet. */
  interface Props {
    id: MessageId;
    values?: Values;
    tags?: Record<string, Snippet<[string]>>;
  }

  const { id, values = {}, tags = {} }: Props = $props();
  const parts = $derived(splitAtTags((safeValues) => t(id, safeValues), values));
</script>

{#each parts as { tag, text }, index (index)}{#if !tag}{text}{:else if tags[tag]}{@render tags[tag](
      text,
    )}{:else if tag === 'spoken'}<span class="sr-only">{text}</span>{:else}<svelte:element
      this={tag}
    >
      {text}
    </svelte:element>{/if}{/each}
