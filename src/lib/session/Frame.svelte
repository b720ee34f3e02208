<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../language/messages.svelte';

  interface Props {
    world: string;
    /** Turns everything to face another side of a tablet that lies flat. */
    quarterTurns?: number;
    bar: Snippet;
    tools?: Snippet;
    notice?: Snippet;
    children: Snippet;
  }

  const { world, quarterTurns = 0, bar, tools, notice, children }: Props = $props();
</script>

<div class="viewport" data-world={world}>
  <div
    class={['frame', { sideways: quarterTurns % 2 === 1 }]}
    style:--turn={quarterTurns ? `${quarterTurns * 90}deg` : null}
  >
    <div class="layout">
      <header class="no-print">{@render bar()}</header>
      {#if notice}<aside class="no-print" aria-label={t('play.notices')}>
          {@render notice()}
        </aside>{/if}
      {@render children()}
      {#if tools}<nav class="no-print" aria-label={t('tools.name')}>{@render tools()}</nav>{/if}
    </div>
  </div>
</div>

<style>
  .viewport {
    /* Not media queries: the table can be turned sideways, and large text gets the compact layout. */
    container-type: size;
    position: fixed;
    inset: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
      env(safe-area-inset-left);
    overflow: hidden;
    background: var(--bg);
    color: var(--ink);
  }

  /* What must not move when a notice comes or goes asks this container for its size. */
  .frame {
    container: frame / size;
    width: 100cqw;
    height: 100cqh;
    overflow: auto;
    rotate: var(--turn, none);
    overscroll-behavior: none;
  }

  .sideways {
    --across: 100vmin;
    --down: 100vmin;
    width: 100cqh;
    height: 100cqw;
    translate: calc((50cqw - 50cqh) * var(--flow, 1)) calc(50cqh - 50cqw);
  }

  .layout {
    display: grid;
    grid-template: 'bar' auto 'notice' auto 'main' minmax(15rem, 1fr) 'tools' auto / minmax(0, 1fr);
    height: 100%;
  }

  header {
    grid-area: bar;
  }

  aside {
    grid-area: notice;
  }

  nav {
    grid-area: tools;
  }

  @container (min-width: 40rem) {
    .layout {
      grid-template:
        'bar tools' auto 'notice notice' auto 'main main' minmax(15rem, 1fr) / minmax(0, 1fr)
        auto;
      align-items: stretch;
    }

    header,
    nav {
      align-self: center;
      padding: 0 var(--s2);
    }
  }

  @container (min-width: 40rem) and (min-height: 40rem) {
    .layout {
      --key: 68px;
      --key-dense: 52px;
    }

    header,
    nav {
      padding: var(--s2) var(--s3);
    }
  }

  @media print {
    .viewport,
    .frame,
    .layout {
      container-type: normal;
      position: static;
      display: block;
      width: auto;
      height: auto;
      overflow: visible;
    }
  }
</style>
