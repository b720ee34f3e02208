<script lang="ts">
  import { install, promptInstall } from '$lib/device/install.svelte';

  // An iPad calls itself a Mac, but has a touch screen.
  const isApple =
    /iPhone|iPad/.test(navigator.userAgent) ||
    (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
</script>

<section class="card stack">
  <h2>Install</h2>
  {#if install.isInstalled}
    <p>Parlour is installed on this device.</p>
  {:else if install.prompt}
    <p>Parlour then opens from your home screen, with or without a signal.</p>
    <button class="button primary big" onclick={promptInstall}>Install Parlour</button>
  {:else if isApple}
    <ol>
      <li>In Safari, tap <b>Share</b>, the square with an arrow.</li>
      <li>Tap <b>Add to Home Screen</b>.</li>
      <li>Open Parlour from there once, while you have a signal.</li>
    </ol>
    <p class="muted">
      Safari clears a site that goes unused for seven days, and the installed app starts with no
      games. To bring yours along, back them up here and import them there.
    </p>
  {:else}
    <p>
      Open your browser’s menu and choose <b>Install app</b> or <b>Add to Home screen</b>. On an
      iPhone or iPad, it’s under <b>Share</b> in Safari.
    </p>
  {/if}
</section>
