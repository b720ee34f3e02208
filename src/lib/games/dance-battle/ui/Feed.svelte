<script lang="ts">
  import type { Logged } from '../../../engine/game';
  import { ofType } from '../../../engine/lists';
  import type { Play } from '../../../game-kit/game-ui';
  import { namesOverTime, playersAt } from '../../../game-kit/names';
  import { listSeats } from '../../../language/format';
  import { t } from '../../../language/messages.svelte';
  import type { DanceBattle, Event } from '../types';
  import type { Moment } from './moment';
  import { describe, partnersOf, typedValues } from './words';

  /** The game master's log, newest first, as far as the floor has shown it. */
  const { play, moment }: { play: Play<DanceBattle>; moment: Moment } = $props();

  const MOST_EVENTS = 40;

  const { events } = $derived(play.snapshot);
  const namesAt = $derived(namesOverTime(play.snapshot, play.names));
  const lines = $derived.by(() => {
    const call = moment.seen.at(0)?.at ?? Infinity;
    const isShown = (event: Logged<Event>): boolean =>
      !moment.unseen.includes(event) && (event.type !== 'round' || event.at <= call);
    return events
      .slice(-MOST_EVENTS)
      .filter(isShown)
      .flatMap((event) => {
        const couple = 'player' in event && playersAt(play.snapshot, event.at)[event.player];
        const text = describe(event, namesAt(event.at), couple ? partnersOf(couple) : undefined);
        return text ? { event, text } : [];
      })
      .reverse();
  });

  const toCome = $derived.by(() => {
    const { heats, round, phase } = play.snapshot.view;
    const [call] = moment.seen;
    if (call?.type !== 'round' || call.round !== round || phase === 'over') return [];
    const begun = ofType([...moment.seen, ...moment.unseen], 'danced').map(({ square }) => square);
    return heats.filter(({ square, seats }) => seats.length > 1 && !begun.includes(square));
  });

  let box: HTMLElement;
  const text = $derived(lines.map((line) => line.text).join());
  let isScrolled = false;
  // Whatever changes, a correction too, is read from the top.
  $effect(() => {
    void text;
    if (isScrolled) box.scrollTop = 0;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<ol
  bind:this={box}
  aria-label={t('dance-battle.feed.label')}
  tabindex="0"
  onscroll={() => (isScrolled = box.scrollTop > 0)}
>
  {#each lines as { event, text }, index (`${event.type} ${event.at}`)}
    {const typed = $derived(
      event.type === 'danced' ? play.typed.find(({ at }) => at === event.at) : undefined,
    )}
    <li class={{ plain: event.type === 'danced' || event.type === 'round' }}>
      <span class="grow">{text}</span>
      {#each typed ? typedValues(typed.move, namesAt(event.at)) : [] as { label, value }, partner (partner)}
        <button
          class="quiet display"
          aria-label={t('correct.button', { what: label, value })}
          onclick={() => play.correct(event.at, partner)}
        >
          {value}
        </button>
      {/each}
    </li>
    {#each index === 0 ? toCome : [] as { square, seats } (square)}
      <li>{t('dance-battle.feed.to-come', { square, names: listSeats(seats, play.names) })}</li>
    {/each}
  {/each}
</ol>

<style>
  ol {
    flex: 1;
    min-width: 0;
    padding: 0 var(--s2) 14px;
    overflow: hidden auto;
    mask-image: linear-gradient(#000 calc(100% - 6px), transparent);
    outline-color: var(--chalk);
    outline-offset: -3px;
    overflow-anchor: none;
    overflow-wrap: break-word;
  }

  li {
    display: flex;
    align-items: center;
    padding-block: 0.15em;
  }

  li + li {
    border-top: 1px solid #32314b;
  }

  li:not(.plain) {
    color: var(--gold);
  }

  button {
    flex: none;
    align-self: start;
    width: var(--target);
    height: var(--target);
    border: 5px solid #12121e;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--paper-ink);
    font-size: 16px;
    text-align: center;
  }
</style>
