<script lang="ts">
  import { unlockSound } from '$lib/device/sound';
  import { keepAwake } from '$lib/device/wake-lock';
  import { link } from '$lib/site/links';
  import Page from '$lib/site/Page.svelte';
  import DiceTray from './DiceTray.svelte';
  import KitTimer from './KitTimer.svelte';

  $effect(keepAwake);
</script>

<svelte:window onclickcapture={unlockSound} />

<Page title="Table kit">
  <div class="columns">
    <DiceTray />
    <div class="stack">
      <KitTimer />
      <section class="card stack">
        <h2>Scoresheet</h2>
        <p class="muted">For any game and any number of rounds. It’s saved as you go.</p>
        <div class="row">
          <a class="button primary" href={link('new/scoresheet/')}>New scoresheet</a>
          <a class="button" href={link('games/')}>Saved sheets</a>
        </div>
      </section>
    </div>
  </div>
</Page>

<style>
  a {
    flex: 1 1 auto;
  }
</style>
