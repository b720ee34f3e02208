<script lang="ts">
  import { afterPaint } from '$lib/device/motion';
  import type { Listing } from '$lib/engine/saved';
  import { findGame } from '$lib/games/catalog';
  import { playLink } from '$lib/site/links';
  import Icon from '$lib/table/Icon.svelte';
  import { onMount } from 'svelte';

  let game: Listing | undefined = $state.raw();

  // Storage weighs as much as the rest of this page, so it loads once the page is up.
  onMount(async () => {
    await afterPaint();
    game = await (await import('$lib/play/lists')).latestInProgress();
  });
</script>

{#if game}
  <a class="button primary" data-world={game.game} href={playLink(game.id)}>
    <span class="grow">
      <span class="display">Continue {findGame(game.game)?.title}</span>
      <span class="clip">
        {game.summary.label} · {#each game.players as { name }, seat (seat)}{seat ? ', ' : ''}<bdi>
            {name}
          </bdi>{/each}
      </span>
    </span>
    <Icon name="next" />
  </a>
{/if}

<style>
  a {
    padding: var(--s3) var(--s4);
    border-radius: var(--radius-l);
    text-align: left;
  }

  .display {
    font-size: var(--text-l);
  }

  .clip {
    display: block;
    font-size: var(--text-s);
    font-weight: 400;
    line-height: 1.4;
  }
</style>
