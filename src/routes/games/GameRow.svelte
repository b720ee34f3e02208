<script lang="ts" module>
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<script lang="ts">
  import type { Listing } from '$lib/engine/saved';
  import { findGame } from '$lib/games/catalog';
  import ExportStored from '$lib/play/ui/ExportStored.svelte';
  import { playLink } from '$lib/site/links';
  import Confirm from '$lib/table/Confirm.svelte';
  import Icon from '$lib/table/Icon.svelte';
  import { isolate } from '$lib/table/names';
  import { announceWinners } from '$lib/table/words';

  /** With no `game`, the row is one that could not be read. */
  const { id, game, ondelete }: { id: string; game?: Listing; ondelete(): void } = $props();
  const title = $derived(findGame(game?.game)?.title ?? 'Damaged game');
  const names = $derived(game?.players.map(({ name }) => isolate(name)) ?? []);
  const outcome = $derived(game?.summary.outcome);
  let dialog: 'export' | 'delete' | null = $state(null);
</script>

<li data-world={game?.game}>
  <a href={playLink(id)}>
    <span class="display">{title}</span>
    {#if game}
      <span>{outcome ? announceWinners(outcome.winners, names) : game.summary.label}</span>
      <span class="muted clip">{names.join(', ')}</span>
      <time class="muted" datetime={game.updatedAt}>{dates.format(new Date(game.updatedAt))}</time>
    {:else}
      <span class="muted">It can’t be read, but you can still export it.</span>
    {/if}
  </a>
  <button class="button quiet icon" aria-label="Export {title}" onclick={() => (dialog = 'export')}>
    <Icon name="save" />
  </button>
  <button class="button quiet icon" aria-label="Delete {title}" onclick={() => (dialog = 'delete')}>
    <Icon name="trash" />
  </button>
  {#if dialog === 'export'}
    <ExportStored {id} isFinished={Boolean(outcome)} onclose={() => (dialog = null)} />
  {:else if dialog === 'delete'}
    <Confirm
      title="Delete this game?"
      yes="Delete it"
      onyes={ondelete}
      onclose={() => (dialog = null)}
    >
      <p>{title}{game ? `, with ${names.join(', ')}` : ''}. This can’t be undone.</p>
    </Confirm>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    border-left: 5px solid var(--accent);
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
