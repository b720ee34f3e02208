<script lang="ts">
  import Icon from '$lib/components/controls/Icon.svelte';
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';

  const { guests, hasStandings }: { guests: number; hasStandings: boolean } = $props();
</script>

<div>
  <p class="display" data-text="home.choose">{t('home.choose')}</p>
  <span class="row">
    <a class="button" href={link('guests/')} data-text="home.who">
      <Icon name="people" />{guests > 0 ? t('home.guests', { count: guests }) : t('home.who')}
    </a>
    {#if hasStandings}
      <a class="button" href={link('evening/')}><Icon name="crown" />{t('home.standings')}</a>
    {/if}
  </span>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2) var(--s4);
    align-items: center;
  }

  p {
    flex: 99 1 14rem;
    font-size: clamp(1.25rem, 3.6vmin, 2rem);
  }

  /* Wide enough for both buttons, so that the second moves nothing when it comes. */
  span {
    flex: 1 1 21rem;
  }

  a {
    flex: 1 1 auto;
  }
</style>
