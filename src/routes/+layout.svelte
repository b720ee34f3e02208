<script lang="ts">
  import '$lib/styles/tokens.css';
  import '$lib/games/themes';
  import '$lib/styles/base.css';
  import '$lib/styles/parts.css';
  import '$lib/styles/forced-colors.css';
  import { type Component, onMount, type Snippet } from 'svelte';
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { alarm } from '$lib/device/alarm.svelte';
  import { guardFreshControls } from '$lib/device/fresh-controls';
  import { watchInstall } from '$lib/device/install.svelte';
  import { preferredLanguage } from '$lib/device/language';
  import { link } from '$lib/device/links';
  import { afterPaint } from '$lib/device/motion';
  import { holdUpdates, offline, registerServiceWorker } from '$lib/device/offline.svelte';
  import { sharePrompt } from '$lib/device/share-prompt.svelte';
  import { directionOf, setLanguage, tableLanguage } from '$lib/language/messages.svelte';
  import { unsaved } from '$lib/storage/unsaved';

  const { children }: { children: Snippet } = $props();
  let SharePrompt: Component | undefined = $state();
  let Alarm: Component | undefined = $state();

  onMount(() => {
    guardFreshControls();
    watchInstall();
    registerServiceWorker(link());
  });

  // The first save should find Dexie ready. If this fails, that save reports it.
  afterNavigate(({ to }) => {
    if (to?.route.id !== '/')
      afterPaint()
        .then(async () => (await import('$lib/storage/database')).loadDexie())
        .catch(() => {});
  });

  // Loaded in an effect, which keeps their styles out of the prerendered home page.
  $effect(() => {
    if (sharePrompt.request)
      void import('./SharePrompt.svelte').then((loaded) => (SharePrompt = loaded.default));
    if (alarm.isSet)
      void import('$lib/shell/Alarm.svelte').then((loaded) => (Alarm = loaded.default));
  });

  $effect(() => (unsaved.size > 0 ? holdUpdates() : undefined));

  $effect(() => {
    const lang = tableLanguage();
    Object.assign(document.documentElement, { lang, dir: directionOf(lang) });
  });

  beforeNavigate(({ to, willUnload, cancel }) => {
    if (!offline.isStale || willUnload || !to) return;
    cancel();
    location.href = to.url.href;
  });
</script>

<svelte:window
  onlanguagechange={() => setLanguage(preferredLanguage())}
  onbeforeunload={(event) => unsaved.size > 0 && event.preventDefault()}
/>

{@render children()}

{#if sharePrompt.request && SharePrompt}<SharePrompt />{/if}
{#if alarm.isSet && Alarm}<Alarm />{/if}
