<script lang="ts">
  import { untrack } from 'svelte';
  import type { SceneProps } from '../../../play/game-ui';
  import { DUEL_ROUND, floorOf } from '../floor';
  import type { DanceBattle } from '../types';
  import Couples from './Couples.svelte';
  import DanceCard from './DanceCard.svelte';
  import Shield from './Shield.svelte';
  import Squares from './Squares.svelte';
  import { describe } from './words';

  const FEED_LENGTH = 24;

  interface Props extends SceneProps<DanceBattle> {
    choices?: number[];
    onpick?(square: number): void;
  }

  const { moment, names, choices, onpick }: Props = $props();
  const { view, events, players } = $derived(moment);
  const isShrinking = $derived(floorOf(view.round + 1).length < floorOf(view.round).length);
  const alreadyShown = untrack(() => events.length);

  /** Newest first. Duel rounds follow each other with no pause, so those keep the round before. */
  const feed = $derived.by(() => {
    const start =
      view.round >= DUEL_ROUND ? 0 : events.findLastIndex(({ type }) => type === 'round');
    return [...events.entries()]
      .slice(Math.max(start, events.length - 3 * FEED_LENGTH))
      .filter(([, { type }]) => type !== 'round' && type !== 'maneuver')
      .slice(-FEED_LENGTH)
      .reverse();
  });
  const latestDance = $derived(feed.find(([, { type }]) => type === 'danced')?.[0]);
</script>

<div class="ballroom">
  <Squares
    round={view.round}
    shields={view.rules.shields}
    lit={view.heats.at(0)?.square}
    {choices}
    {onpick}
  >
    <Couples {moment} turn={view.phase === 'step' ? undefined : view.pending[0]} />
  </Squares>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="feed" role="group" aria-label="Dances, newest first" tabindex="0">
    {#each feed as [index, event] (index)}
      <div class={['card-like', { outcome: event.type !== 'danced' }]}>
        {#if event.type === 'danced'}
          <DanceCard
            dance={event}
            couple={players[event.player]}
            isThrown={index >= alreadyShown && index === latestDance}
          />
        {:else}
          {describe(event, names)}
        {/if}
      </div>
    {/each}
    <p class="key">
      <span><Shield /> shielded</span>
      {#if isShrinking}<span><i></i> gone after this round</span>{/if}
    </p>
  </div>
</div>

<style>
  .ballroom {
    --gap: max(7px, 2.5cqmin);
    --side: min(100cqw - 2 * var(--gap), 100cqh - 2 * var(--gap) - clamp(72px, 24cqh, 200px));
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    align-items: center;
    height: 100%;
    padding: var(--gap) var(--gap) 0;
    color: var(--chalk);
    font-size: clamp(12px, 3.6cqmin, 20px);
  }

  .feed {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22em), 1fr));
    gap: var(--s1);
    align-content: start;
    align-self: stretch;
    min-width: 0;
    min-height: 0;
    padding-bottom: 10px;
    overflow-y: auto;
    mask-image: linear-gradient(#000 calc(100% - 16px), transparent);
    outline-color: var(--chalk);
    line-height: 1.25;
  }

  .card-like {
    padding: 0.3em 0.5em;
    border-radius: 8px;
    background: #12121e;
    content-visibility: auto;
    contain-intrinsic-height: auto 4em;
  }

  .outcome {
    grid-column: 1 / -1;
    background: var(--gold);
    color: var(--paper-ink);
    font-weight: 600;
  }

  .key,
  .key span {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
  }

  .key {
    column-gap: 1em;
    padding-bottom: var(--s1);
  }

  i {
    width: 1.1em;
    height: 1.1em;
    background: repeating-linear-gradient(45deg, #171629 0 3px, #8a5a2e 0 6px);
  }

  @container scene (min-aspect-ratio: 6/5) {
    .ballroom {
      --side: min(100cqh - 2 * var(--gap), 100cqw - 145px);
      flex-direction: row;
      padding: var(--gap);
    }
  }
</style>
