<script lang="ts">
  import { goto, invalidate } from '$app/navigation';
  import Icon from '$lib/components/controls/Icon.svelte';
  import { unlockAudio } from '$lib/device/audio/unlock';
  import { link } from '$lib/device/links';
  import { findGame } from '$lib/games/catalog';
  import { t } from '$lib/language/messages.svelte';
  import { resultsOf } from '$lib/players/evenings';
  import { FIRST_PLACE_POINTS } from '$lib/players/placing';
  import { startGame } from '$lib/session/start';
  import { eveningTitle, remarksOn } from '$lib/shell/evening-words';
  import Page from '$lib/shell/Page.svelte';
  import { endEvening, nameEvening, resumeEvening } from '$lib/storage/evenings';
  import { openGame } from '$lib/storage/open-game';
  import { type StorageProblem, tryStorage } from '$lib/storage/problems';
  import type { PageProps } from './$types';
  import { boardOf } from './board';
  import GameByGame from './GameByGame.svelte';
  import Leaders from './Leaders.svelte';
  import NameEvening from './NameEvening.svelte';
  import Race from './Race.svelte';

  const { data }: PageProps = $props();
  const { evening, roster, gameId } = $derived(data);
  const results = $derived(resultsOf(evening?.games ?? [], roster));
  const shown = $derived(
    results.find(({ game }) => game.id === gameId) ??
      (evening?.hasEnded ? undefined : results.at(-1)),
  );
  const lines = $derived(boardOf(results, shown));
  const remarks = $derived(shown && remarksOn(shown));
  const finale = $derived(link(`evening/finale/?id=${encodeURIComponent(evening?.id ?? '')}`));

  let isNaming = $state(false);
  let isBusy = $state(false);
  let failure: StorageProblem | 'not-opened' | undefined = $state();
  const problem = $derived.by(() => {
    const code = failure ?? data.problem;
    return code && t(code === 'not-opened' ? 'evening.no-rematch' : `storage.${code}`);
  });

  async function store(change: Promise<void>): Promise<void> {
    isBusy = true;
    failure = (await tryStorage(change)).problem;
    if (!failure) await invalidate('parlour:evening');
    isBusy = false;
  }

  async function rename(name: string): Promise<void> {
    await store(nameEvening(evening!, name));
    isNaming = Boolean(failure);
  }

  /** Even where the end cannot be stored, the table gets its finale. */
  async function end(): Promise<void> {
    unlockAudio();
    isBusy = true;
    await tryStorage(endEvening(evening!));
    await goto(finale);
    isBusy = false;
  }

  async function rematch(id: string): Promise<void> {
    isBusy = true;
    const opened = await openGame(id);
    if ('match' in opened) await startGame(findGame(opened.match.game)!, opened.match);
    else failure = 'not-opened';
    isBusy = false;
  }
</script>

{#snippet corner()}
  {#if lines.length > 0 && !evening?.hasEnded}
    <button class="button end" disabled={isBusy} onclick={end}>{t('evening.end')}</button>
  {/if}
{/snippet}

{#snippet foot()}
  {#if evening?.hasEnded && lines.length > 0}
    {#if evening.canResume}
      <button class="button big" disabled={isBusy} onclick={() => store(resumeEvening(evening))}>
        {t('evening.resume')}
      </button>
    {/if}
    <a class="button primary big" href={finale} onclick={unlockAudio}>{t('evening.finale')}</a>
  {:else}
    {#if shown}
      <button class="button big" disabled={isBusy} onclick={() => rematch(shown.game.id)}>
        {t('result.rematch')}
      </button>
    {/if}
    <a class="button primary big" href={link()} inert={isBusy}>
      {shown ? t('evening.next-game') : t('evening.first-game')}
    </a>
  {/if}
{/snippet}

<div class={{ named: evening?.name }}>
  <Page title={evening ? eveningTitle(evening) : t('evening.standings')} {corner} {foot}>
    {#if problem && !isNaming}<p class="problem" role="alert">{problem}</p>{/if}
    {#if evening && lines.length > 0}
      <div class="board">
        <Leaders {lines} {results} {shown} hasEnded={evening.hasEnded} />
        <div class="stack">
          <p class="muted rule">{t('evening.rule', { most: FIRST_PLACE_POINTS })}</p>
          {#if remarks}<p class="rule">{remarks}</p>{/if}
          <Race {lines} />
        </div>
        <div class="stack">
          <div class="row ways">
            {#if !evening.hasEnded}
              <a class="button" href={link('guests/')}>
                <Icon name="people" />{t('evening.guests')}
              </a>
            {/if}
            <button class="button" onclick={() => (isNaming = true)}>
              {evening.name ? t('evening.rename') : t('evening.name-it')}
            </button>
          </div>
          <GameByGame {results} />
        </div>
      </div>
    {:else if !data.problem}
      <p class="card">{t('evening.empty')}</p>
    {/if}
    {#if evening && isNaming}
      <NameEvening
        name={evening.name}
        storageProblem={problem}
        onsave={rename}
        onclose={() => (isNaming = false)}
      />
    {/if}
  </Page>
</div>

<style>
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }

  .end {
    margin-inline-start: auto;
    font-size: var(--text-s);
  }

  /* A name may be long, and shares its row with two buttons. */
  .named :global(header.row > h1) {
    display: -webkit-box;
    flex-basis: 6rem;
    overflow: hidden;
    font-size: clamp(1rem, 4.4vmin, 2.25rem);
    line-height: 1.25;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .rule {
    font-size: clamp(var(--text-s), 2.2vmin, var(--text-m));
    line-height: 1.3;
    text-align: center;
  }

  .ways > * {
    flex: 1 1 auto;
  }

  @media (min-width: 50rem) and (orientation: landscape) {
    .board {
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 2fr);
      gap: var(--s3) var(--s4);
    }

    .board > :nth-child(2) {
      grid-area: 1 / 2 / span 2;
    }
  }
</style>
