<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from '$lib/components/controls/Icon.svelte';
  import { install } from '$lib/device/app/install.svelte';
  import { guestsHere, GUESTS } from '$lib/device/guests-here';
  import { link } from '$lib/device/links';
  import { watchLocal } from '$lib/device/local';
  import { afterPaint } from '$lib/device/motion';
  import { partyGames } from '$lib/games/catalog';
  import { bestFirst } from '$lib/games/fit';
  import { t, tableLanguage } from '$lib/language/messages.svelte';
  import { translatable } from '$lib/language/translatable';
  import Notices from '$lib/shell/Notices.svelte';
  import OfflineStatus from '$lib/shell/OfflineStatus.svelte';
  import Continue from './Continue.svelte';
  import GameBox from './GameBox.svelte';
  import type { LatestGame } from './latest-game';
  import Tonight from './Tonight.svelte';

  const PLACE_ICONS = {
    games: 'sheet',
    kit: 'die',
    players: 'people',
    settings: 'sliders',
  } as const;
  const places = Object.keys(PLACE_ICONS) as (keyof typeof PLACE_ICONS)[];

  // The page is built with no guests, and the app must take it over as it was built.
  let guests = $state(0);
  onMount(() => {
    const count = (): void => void (guests = guestsHere().length);
    count();
    return watchLocal(GUESTS, count);
  });

  let latest: LatestGame | undefined = $state.raw();
  let hasStandings = $state(false);

  // Storage loads once the page is up.
  onMount(async () => {
    await afterPaint();
    const stored = await import('./latest-game');
    latest = await stored.latestInProgress();
    hasStandings = await stored.hasStandings();
  });
</script>

<svelte:head><title>{t('home.title')}</title></svelte:head>

<div class="home">
  <header>
    <img src={link('icons/icon.svg')} alt="" width="64" height="64" />
    <div>
      <h1 data-text="app.name">{t('app.name')}</h1>
      <p data-text="home.tagline">{t('home.tagline')}</p>
      <OfflineStatus />
    </div>
  </header>
  <main class="stack">
    <Notices />
    {#if latest}<Continue game={latest} />{/if}
    <Tonight {guests} {hasStandings} />
    {#key tableLanguage()}
      <div class="shelf" {@attach translatable}>
        {#each bestFirst(partyGames, guests) as entry, place (entry.id)}
          <GameBox {entry} {guests} {place} />
        {/each}
      </div>
    {/key}
  </main>
  <nav data-label="home.more" aria-label={t('home.more')}>
    {#each places as place (place)}
      <a class="button" href={link(`${place}/`)} data-text="place.{place}">
        <Icon name={PLACE_ICONS[place]} />{t(`place.${place}`)}
      </a>
    {/each}
  </nav>
  {#if !install.isInstalled}
    <footer>
      <a class="button quiet muted" href={link('settings/')} data-text="home.install">
        <Icon name="save" />{t('home.install')}
      </a>
    </footer>
  {/if}
</div>

<style>
  .home {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: max(var(--s3), 2.2vmin);
    align-content: safe center;
    min-height: 100dvh;
    padding: calc(var(--s4) + env(safe-area-inset-top))
      max(var(--s3), 3vw, (100% - 84rem) / 2, env(safe-area-inset-left), env(safe-area-inset-right))
      calc(var(--s2) + env(safe-area-inset-bottom));
    background: radial-gradient(60% 22rem at 50% 0, var(--glow), transparent);
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s4);
    align-items: center;
    justify-content: center;
  }

  header div {
    flex: 1 1 12rem;
    max-width: max-content;
  }

  img {
    width: clamp(60px, 13vmin, 108px);
    height: auto;
  }

  h1 {
    color: var(--accent);
    font-size: clamp(2rem, 8vmin, 4rem);
    line-height: 1;
  }

  header p {
    font-size: clamp(0.875rem, 2.4vmin, 1.125rem);
  }

  .shelf {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: max(var(--s3), 2.2vmin);
  }

  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.8rem), 1fr));
    gap: var(--s2);
  }

  nav a {
    min-height: 52px;
    padding: 0;
    font-size: clamp(0.875rem, 4.2vw, 1rem);
  }

  footer {
    text-align: center;
  }

  /* Until the app starts, the page is as it was built. */
  :global([data-installed]) footer {
    display: none;
  }

  footer a {
    font-weight: 400;
    text-decoration: underline;
  }

  @media (min-width: 48rem) and (orientation: landscape) {
    .shelf {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
