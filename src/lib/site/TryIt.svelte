<script lang="ts">
  import { browser } from '$app/environment';
  import type { CatalogEntry } from '../games/catalog';

  const { entry, isBig = false }: { entry: CatalogEntry; isBig?: boolean } = $props();
  let isStarting = $state(false);

  async function start(): Promise<void> {
    // Keeps the import below, and every game's styles with it, out of the prerendered home page.
    if (!browser) return;
    isStarting = true;
    try {
      await (await import('../play/start')).startTrial(entry);
    } finally {
      isStarting = false;
    }
  }
</script>

<button class={['button', { big: isBig }]} disabled={isStarting} onclick={start}>
  Try it<span class="sr-only">: {entry.title}, against the computer</span>
</button>
