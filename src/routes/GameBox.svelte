<script lang="ts">
  import { link } from '$lib/device/links';
  import type { CatalogEntry } from '$lib/games/catalog';
  import { fitOf, minutesRange } from '$lib/games/fit';
  import { moodOf, taglineOf, titleOf } from '$lib/games/listing';
  import { t } from '$lib/language/messages.svelte';
  import TryIt from '$lib/shell/TryIt.svelte';

  const { entry, guests, place }: { entry: CatalogEntry; guests: number; place: number } = $props();
  const { id, seats } = $derived(entry);
  const title = $derived(titleOf(id));
  const fit = $derived(guests > 0 ? fitOf(entry, guests) : null);
</script>

<!-- Until the app starts, the launch script puts the boxes in order by this style. -->
<section data-world={id} style:order={place}>
  <a class="art" href={link(`new/${id}/`)} tabindex="-1" aria-hidden="true">
    <img src={link(`art/${id}.svg`)} alt="" width="400" height="240" fetchpriority="high" />
  </a>
  <div class="words">
    <div class="name">
      <h2 data-text="{id}.listing.title">{title}</h2>
      <span class="mood" data-text="{id}.listing.mood">{moodOf(id)}</span>
      {#if place === 0 && fit?.kind === 'all'}<b class="best">{t('home.best')}</b>{/if}
    </div>
    <p data-text="{id}.listing.tagline">{taglineOf(id)}</p>
    {#key guests}
      <p class="facts muted">
        {#if fit}
          <span class={fit.kind}>{t(`home.fit.${fit.kind}`, { count: fit.count })}</span>
          {#if fit.minutes}<span>{t('home.minutes', { minutes: fit.minutes })}</span>{/if}
        {:else}
          <span data-text="home.seats {id}">{t('home.seats', { ...seats })}</span>
          <span data-text="home.minutes-range {id}">
            {t('home.minutes-range', { ...minutesRange(entry) })}
          </span>
        {/if}
      </p>
    {/key}
    <div class="row">
      <a
        class="button primary"
        href={link(`new/${id}/`)}
        aria-label={t('home.play-game', { title })}
        data-label="home.play-game {id}"
        data-text="home.play"
      >
        {t('home.play')}
      </a>
      {#if entry.hasTrial}<TryIt {entry} />{/if}
      {#if entry.hasRules}
        <a
          class="button"
          href={link(`rules/${id}/`)}
          aria-label={t('home.rules-of', { title })}
          data-label="home.rules-of {id}"
          data-text="home.rules"
        >
          {t('home.rules')}
        </a>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow);
  }

  img {
    display: block;
    width: 100%;
    height: clamp(104px, 17vh, 150px);
    object-fit: cover;
  }

  .words {
    display: grid;
    gap: var(--s2);
    align-content: space-between;
    padding: max(var(--s3), 2vmin);
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: baseline;
    justify-content: space-between;
  }

  h2 {
    font-size: clamp(1.4rem, 3.6vmin, 2rem);
    overflow-wrap: anywhere;
  }

  .mood {
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 600;
  }

  .best {
    position: absolute;
    inset-block-start: var(--s2);
    inset-inline-start: var(--s2);
    padding: var(--s1) var(--s3);
    border-radius: var(--radius-l);
    background: var(--gold);
    color: #281903;
    pointer-events: none;
  }

  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    justify-content: space-between;
    font-size: var(--text-s);
  }

  .all {
    color: var(--good);
    font-weight: 600;
  }

  .row > :global(*) {
    position: relative;
    flex: 1 1 auto;
  }

  .row .primary {
    flex-grow: 3;
  }

  @media (min-width: 36rem) and (orientation: portrait) {
    section {
      grid-template: auto / 2fr 3fr;
    }

    img {
      height: 100%;
      min-height: 16vh;
    }

    .words {
      gap: var(--s3);
      align-content: center;
      padding: var(--s4) var(--s5);
    }
  }

  @media (min-width: 48rem) and (orientation: landscape) {
    img {
      height: clamp(70px, 50vh - 130px, min(16vw, 220px));
    }

    .name {
      display: block;
    }

    .words {
      grid-template-rows: auto 1fr auto auto;
    }

    .row .primary {
      width: 100%;
    }
  }
</style>
