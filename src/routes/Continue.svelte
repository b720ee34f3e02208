<script lang="ts">
  import Icon from '$lib/components/controls/Icon.svelte';
  import { playLink } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';
  import type { LatestGame } from './latest-game';

  const { game }: { game: LatestGame } = $props();
</script>

<a class="button primary" data-world={game.game} href={playLink(game.id)}>
  <span class="grow">
    <span class="display">{t('home.continue', { game: game.title() })}</span>
    <span class="clip">{game.details()}</span>
  </span>
  <Icon name="next" />
</a>

<style>
  a {
    padding: var(--s3) var(--s4);
    border-radius: var(--radius-l);
    text-align: start;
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
