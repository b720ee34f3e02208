<script lang="ts">
  import Confirm from '$lib/components/controls/Confirm.svelte';
  import Icon from '$lib/components/controls/Icon.svelte';
  import { playLink } from '$lib/device/links';
  import { findGame } from '$lib/games/catalog';
  import { describeListing, listedTitle, nounOf } from '$lib/games/listing';
  import { announceWinners, formatDayAndTime, commaList } from '$lib/language/format';
  import { t } from '$lib/language/messages.svelte';
  import { isolate } from '$lib/language/bidi';
  import { toldApart } from '$lib/players/told-apart';
  import { namesInSentences } from '$lib/game-kit/names';
  import type { Listing } from '$lib/runner/saved';
  import ExportStored from '$lib/shell/ExportStored.svelte';

  /** With no `game`, the row is one that could not be read. */
  const { id, game, ondelete }: { id: string; game?: Listing; ondelete(): void } = $props();
  const title = $derived(game && findGame(game.game) ? listedTitle(game) : t('games.damaged'));
  const players = $derived(
    toldApart(game?.players ?? []).slice(0, game?.summary.outcome?.scores.length),
  );
  const names = $derived(players.map(({ name }) => isolate(name)));
  const outcome = $derived(game?.summary.outcome);
  let dialog: 'export' | 'delete' | null = $state(null);
</script>

<li data-world={game?.game}>
  <a href={playLink(id)}>
    <span class="display">{title}</span>
    {#if game}
      {const noun = $derived(nounOf(game.game))}
      <span>
        {outcome
          ? announceWinners(outcome.winners, namesInSentences(players), noun)
          : describeListing(game)}
      </span>
      <span class="muted clip">{commaList(names)}</span>
      <time class="muted" datetime={game.updatedAt}>{formatDayAndTime(game.updatedAt)}</time>
    {:else}
      <span class="muted">{t('games.unreadable')}</span>
    {/if}
  </a>
  <button
    class="button quiet icon"
    aria-label={t('games.export', { title })}
    onclick={() => (dialog = 'export')}
  >
    <Icon name="save" />
  </button>
  <button
    class="button quiet icon"
    aria-label={t('games.delete', { title })}
    onclick={() => (dialog = 'delete')}
  >
    <Icon name="trash" />
  </button>
  {#if dialog === 'export'}
    <ExportStored {id} isFinished={Boolean(outcome)} onclose={() => (dialog = null)} />
  {:else if dialog === 'delete'}
    <Confirm
      title={t('games.delete-title')}
      yes={t('games.delete-yes')}
      onyes={ondelete}
      onclose={() => (dialog = null)}
    >
      <p>
        {game
          ? t('games.delete-text', { title, names: commaList(names) })
          : t('games.delete-damaged')}
      </p>
    </Confirm>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    border-inline-start: 5px solid var(--accent);
    border-radius: var(--radius);
    background: var(--bg);
    color: var(--ink);
  }

  a {
    display: grid;
    flex: 1 1 9rem;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    padding: var(--s2) var(--s3);
    color: inherit;
    text-decoration: none;
  }

  .display {
    color: var(--accent);
    font-size: 1.125rem;
  }
</style>
