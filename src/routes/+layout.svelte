<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { watchInstall } from '$lib/device/install.svelte';
  import { goOffline, offline } from '$lib/device/offline.svelte';
  import { link } from '$lib/site/links';
  import '$lib/styles/tokens.css';
  import '$lib/styles/base.css';
  import '$lib/styles/parts.css';
  import { onMount, type Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();

  onMount(() => {
    watchInstall();
    void goOffline(link());
  });

  beforeNavigate(({ to, willUnload, cancel }) => {
    if (!offline.isStale || willUnload || !to) return;
    cancel();
    location.href = to.url.href;
  });
</script>

{@render children()}
