<script lang="ts">
  import Character from '$lib/components/players/Character.svelte';
  import { datedName, shareOrDownload } from '$lib/device/files/download';
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';
  import CopyStory from '$lib/session/ending/CopyStory.svelte';
  import Page from '$lib/shell/Page.svelte';
  import { drawFinale } from './picture';
  import Podium from './Podium.svelte';
  import Room from './Room.svelte';
  import { type Finale, pointsOf, storyOf } from './words';

  /** The still page that the ceremony ends on. */
  const { finale, id, onwatch }: { finale: Finale; id: string; onwatch(): void } = $props();
  let page: HTMLElement;
  let heading: HTMLElement;
  let isSharing = false;

  async function share(): Promise<void> {
    if (isSharing) return;
    isSharing = true;
    try {
      await shareOrDownload(datedName(finale.title, 'png'), await drawFinale(finale, page));
    } finally {
      isSharing = false;
    }
  }

  // If the sheet is dismissed or refused, the button that copies is beside this one.
  function shareStory(): void {
    navigator.share({ text: storyOf(finale) }).catch(() => {});
  }

  $effect(() => heading.focus({ preventScroll: true }));
</script>

<Page title={finale.title}>
  <div class="columns" bind:this={page}>
    <div class="stack top">
      <div class="scene"><Room><Podium guests={finale.guests} from={1} /></Room></div>
      <div class="words">
        <h2 tabindex="-1" bind:this={heading}>{finale.headline}</h2>
        <p class="muted">{finale.date}</p>
      </div>
      <div class="row no-print">
        <CopyStory write={() => storyOf(finale)} />
        {#if 'share' in navigator}
          <button class="button" onclick={shareStory}>{t('finale.share-story')}</button>
        {/if}
        <button class="button" onclick={onwatch}>{t('result.replay')}</button>
      </div>
    </div>
    <ol class="stack">
      {#each finale.guests as guest (guest.key)}
        <li class={['card', { champion: guest.rank === 1 }]}>
          <span class="rank display">{guest.rank}</span>
          <Character player={guest} pose={guest.rank === 1 ? 'cheer' : 'stand'} />
          <div class="grow">
            <p class="row display"><bdi>{guest.name}</bdi>{pointsOf(guest.points)}</p>
            <b>{guest.award.title}</b>
            <p class="muted">{guest.award.reason}</p>
          </div>
        </li>
      {/each}
    </ol>
  </div>
  {#snippet foot()}
    <a class="button big" href={link(`evening/?id=${encodeURIComponent(id)}`)}>
      {t('evening.standings')}
    </a>
    <button class="button primary big" onclick={share}>{t('result.share')}</button>
  {/snippet}
</Page>

<style>
  .scene {
    --entrance: 0s;
    height: clamp(16rem, 42vh, 26rem);
    overflow: hidden;
    border-radius: var(--radius-l);
  }

  .words {
    text-align: center;
  }

  h2 {
    color: var(--accent);
    font-size: clamp(1.4rem, 5vmin, 2.25rem);
    overflow-wrap: anywhere;
  }

  .top .row > :global(.button) {
    flex: 1 1 auto;
  }

  ol {
    gap: var(--s2);
  }

  li {
    --figure: 60px;
    display: flex;
    gap: var(--s3);
    align-items: center;
    padding: var(--s2) var(--s3);
    overflow-wrap: anywhere;
  }

  .champion {
    border-color: var(--accent);
    background: var(--raised);
  }

  .rank {
    flex: none;
    min-width: 1.2em;
    color: var(--muted);
    text-align: center;
  }

  li .row {
    gap: 0 var(--s2);
    justify-content: space-between;
    font-size: 1.125rem;
  }

  b {
    color: var(--accent);
  }
</style>
