<script lang="ts">
  import { MASK } from '../../../components/players/costumes';
  import type { ShowProps } from '../../../game-kit/game-ui';
  import { currentLanguage, t, tableLanguage, translator } from '../../../language/messages.svelte';
  import { lengthInLetters } from '../../../language/width';
  import type { Gatecrasher } from '../types';
  import { passwordIn } from '../words';
  import ScrapButton from './ScrapButton.svelte';
  import { themeOf } from './words';

  /** One card for guest and gatecrasher: its rows have fixed heights, and only their words differ. */
  const { snapshot, submit }: ShowProps<Gatecrasher> = $props();
  const { deal, phase } = $derived(snapshot.view);
  const part = $derived(deal?.password ? 'guest' : 'crasher');
  // A table's own words have no translation, and then nobody gets a second line.
  const languages = $derived([
    ...new Set([currentLanguage(), ...(deal?.themeId ? [tableLanguage()] : [])]),
  ]);

  const secretIn = (language: string): string =>
    deal?.password
      ? passwordIn(language, deal.password).word
      : translator(language)('gatecrasher.part', { part });
</script>

{#if deal}
  <div class="card">
    <svg viewBox="-14 -8 28 12" aria-hidden="true"><path d={MASK} /></svg>
    <p>{t('gatecrasher.secret.theme', { theme: themeOf(deal) })}</p>
    <p class="line">{t('gatecrasher.secret.lead', { part })}</p>
    {#each languages as language, place (language)}
      <p
        class={['word display', { second: place > 0 }]}
        style:--letters={lengthInLetters(secretIn(language))}
      >
        <bdi lang={language}>{secretIn(language)}</bdi>
      </p>
    {/each}
    <p class="line">{t('gatecrasher.secret.advice', { part })}</p>
  </div>
  {#if phase === 'accuse'}<ScrapButton label={t('gatecrasher.secret.unknown')} {submit} />{/if}
{/if}

<style>
  .card {
    --size: clamp(24px, 7.5cqmin, 52px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-self: center;
    width: min(100%, 36rem);
    padding: 2cqh var(--s3);
    border: 3px double #b98a4a;
    border-radius: var(--radius-l);
    background: #2b1c25;
    color: var(--chalk);
    font-size: max(var(--text-s), 2.2cqh);
    line-height: 1.2;
    text-align: center;
  }

  svg {
    justify-self: center;
    height: 7cqh;
    margin-bottom: 1.5cqh;
    fill: #b3203c;
    stroke: var(--gold);
    stroke-width: 0.3;
  }

  .line,
  .word {
    display: grid;
    place-items: center;
    height: 2.6em;
  }

  .word {
    height: calc(var(--size) * 2);
    color: var(--gold);
    font-size: clamp(13px, var(--size) * 18 / var(--letters), var(--size));
    line-height: 1;
    overflow-wrap: anywhere;
  }

  .second {
    --size: clamp(18px, 5cqmin, 32px);
    color: inherit;
  }
</style>
