<script lang="ts">
  import { install } from '$lib/device/install.svelte';
  import { partyGames } from '$lib/games/catalog';
  import { link } from '$lib/site/links';
  import OfflineStatus from '$lib/site/OfflineStatus.svelte';
  import UpdateOffer from '$lib/site/UpdateOffer.svelte';
  import Icon, { type IconName } from '$lib/table/Icon.svelte';
  import Continue from './Continue.svelte';
  import GameBox from './GameBox.svelte';

  const PLACES: [path: string, label: string, icon: IconName][] = [
    ['games/', 'Your games', 'sheet'],
    ['kit/', 'Table kit', 'die'],
    ['players/', 'Players', 'people'],
    ['settings/', 'Settings', 'sliders'],
  ];
</script>

<svelte:head><title>Parlour: party games with secrets</title></svelte:head>

<div class="home">
  <header>
    <img src={link('icons/icon.svg')} alt="" width="64" height="64" />
    <div>
      <h1>Parlour</h1>
      <p>Party games with secrets, on one device.</p>
      <OfflineStatus />
    </div>
  </header>
  <main class="stack">
    <UpdateOffer />
    <Continue />
    <div class="shelf">
      {#each partyGames as entry (entry.id)}<GameBox {entry} />{/each}
    </div>
  </main>
  <nav aria-label="More">
    {#each PLACES as [path, label, icon] (path)}
      <a class="button" href={link(path)}><Icon name={icon} />{label}</a>
    {/each}
  </nav>
  {#if !install.isInstalled}
    <footer>
      <a class="button quiet muted" href={link('settings/')}>
        <Icon name="save" />Install Parlour before you play, to keep your games safe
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
      max(var(--s3), 3vw, (100% - 72rem) / 2, env(safe-area-inset-left), env(safe-area-inset-right))
      calc(var(--s2) + env(safe-area-inset-bottom));
    background: radial-gradient(
      60% 22rem at 50% 0,
      color-mix(in srgb, var(--accent) 14%, transparent),
      transparent
    );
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
  }

  footer {
    text-align: center;
  }

  footer a {
    font-weight: 400;
    text-decoration: underline;
  }

  @media (min-width: 48rem) and (orientation: landscape) {
    .shelf {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
