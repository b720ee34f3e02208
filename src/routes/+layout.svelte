<script lang="ts">
  import '$lib/styles/tokens.css';
  import '$lib/games/themes';
  import '$lib/styles/base.css';
  import '$lib/styles/parts.css';
  import '$lib/styles/forced-colors.css';
  import { onMount } from 'svelte';
  import { beforeNavigate, preloadCode } from '$app/navigation';
  import { kitClock } from '$lib/components/timer/kit-clock.svelte';
  import { guardTaps } from '$lib/device/tap-guard';
  import { watchInstall } from '$lib/device/app/install.svelte';
  import { markPageLanguage, preferredLanguage } from '$lib/device/language';
  import { link } from '$lib/device/links';
  import { afterPaint } from '$lib/device/motion';
  import { holdUpdates, offline, registerServiceWorker } from '$lib/device/app/offline.svelte';
  import { sharePrompt } from '$lib/device/files/share-prompt.svelte';
  import { setLanguage, t, tableLanguage } from '$lib/language/messages.svelte';
  import Alarm from '$lib/shell/Alarm.svelte';
  import Page from '$lib/shell/Page.svelte';
  import { unsaved } from '$lib/storage/unsaved';
  import type { LayoutProps } from './$types';
  import SharePrompt from './SharePrompt.svelte';

  const { data, children }: LayoutProps = $props();

  onMount(() => {
    guardTaps();
    watchInstall();
    registerServiceWorker(link());
    // The way home must outlast a lost connection.
    afterPaint()
      .then(() => preloadCode(link()))
      .catch(() => {});
  });

  $effect(() => (unsaved.size > 0 ? holdUpdates() : undefined));

  $effect(() => markPageLanguage(tableLanguage()));

  beforeNavigate(({ to, willUnload, cancel }) => {
    // Loading the page afresh would lose unsaved moves.
    if (!offline.isStale || willUnload || !to || unsaved.size > 0) return;
    cancel();
    location.href = to.url.href;
  });
</script>

<svelte:window
  onlanguagechange={() => setLanguage(preferredLanguage())}
  onbeforeunload={(event) => unsaved.size > 0 && event.preventDefault()}
/>

{#if data.lacksMessages}<Page title={t('error.failed')} />{:else}{@render children()}{/if}

{#if sharePrompt.request}<SharePrompt />{/if}
{#if kitClock.current.timer.endsAt !== null}<Alarm />{/if}
