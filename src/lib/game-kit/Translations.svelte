<script lang="ts">
  import Icon from '../components/controls/Icon.svelte';
  import { directionOf, t } from '../language/messages.svelte';
  import { getPacing } from './context';
  import { pagesOf, type Translation } from './translations';

  /** A caption in guests' languages. Where there are many, they take turns in one place. */
  const { translations }: { translations: Translation[] } = $props();
  /** A title with none would run on into its text. */
  const STOP = /[.!?…。！？؟]$/;
  const pacing = getPacing();
  const pages = $derived(pagesOf(translations));
  const count = $derived(pages.length);
  let turns = $state(0);
  const shown = $derived(turns % count);

  // Each gets its share of the host's beat. With no beat running, only a tap turns them.
  $effect(() => {
    if (count < 2 || !pacing.beat) return;
    const interval = setInterval(() => (turns += 1), pacing.beat.ms / count);
    const last = setTimeout(() => clearInterval(interval), pacing.beat.ms * (1 - 0.5 / count));
    return () => {
      clearInterval(interval);
      clearTimeout(last);
    };
  });
</script>

<div class="translations">
  {#each pages as page, index (index)}
    <div class={['page', { waiting: index !== shown }]}>
      {#each page as { language, news, title, text, note } (language)}
        <p lang={language} dir={directionOf(language)}>
          {news} <b>{title}</b>
          {(text || note) && !STOP.test(title) ? '·' : ''}
          {text}
          {note}
        </p>
      {/each}
    </div>
  {/each}
  {#if count > 1}
    <button class="button" onclick={() => (turns += 1)}>
      <Icon name="next" /><span class="sr-only">{t('caption.other-languages')}</span>
      <span dir="ltr">{shown + 1}/{count}</span>
    </button>
  {/if}
</div>

<style>
  .translations {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    margin-top: 0.2em;
    font-size: max(0.8125rem, 0.75em);
    line-height: 1.2;
  }

  /* They share a cell, so that the scene holds still as they turn. */
  .page {
    display: grid;
    grid-area: 1 / 1;
    gap: 0.3em;
    align-content: start;
  }

  .waiting {
    visibility: hidden;
  }

  p {
    padding-inline-start: 0.5em;
    border-inline-start: 3px solid var(--accent);
  }

  .button {
    --icon: 16px;
    position: relative;
    flex-direction: column;
    gap: 0;
    align-self: center;
    width: var(--target);
    margin-inline-start: var(--s1);
    padding: 0;
    font-size: var(--text-xs);
  }
</style>
