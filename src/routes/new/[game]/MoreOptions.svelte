<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import Icon from '$lib/components/controls/Icon.svelte';
  import { t } from '$lib/language/messages.svelte';

  let { isOpen = $bindable(), children }: { isOpen: boolean; children: Snippet } = $props();
  let options: HTMLElement | undefined = $state();

  /** The game's own options say what is wrong. */
  export async function showProblem(): Promise<void> {
    isOpen = true;
    await tick();
    const problem = options?.querySelector<HTMLElement>('[role=alert][tabindex]');
    problem?.focus({ preventScroll: true });
    problem?.scrollIntoView({ block: 'center' });
  }
</script>

<button class="button quiet" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
  <Icon name="sliders" />
  <span class="grow">{t('setup.more')}</span>
  <Icon name={isOpen ? 'up' : 'down'} />
</button>
{#if isOpen}<div class="stack" bind:this={options}>{@render children()}</div>{/if}

<style>
  button {
    border: 1px solid var(--line);
    text-align: start;
  }

  .stack {
    gap: var(--s4);
  }
</style>
