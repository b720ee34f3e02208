<script lang="ts">
  import Token from '../../../../components/players/Token.svelte';
  import { byRound, ofType } from '../../../../engine/lists';
  import type { SceneProps } from '../../../../game-kit/game-ui';
  import { listSeats } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import type { Sweethearts } from '../../types';

  /** The notes that a gossip may read, laid out on the floor, with each holder's together. */
  interface Props extends SceneProps<Sweethearts> {
    open: number[];
    onnote?(rumor: number): void;
  }

  const { snapshot, names, open, onnote }: Props = $props();
  const { view, players } = $derived(snapshot);
  const notes = $derived(
    open.map((rumor) => ({ rumor, ...view.rumors[rumor] })).sort((a, b) => a.holder - b.holder),
  );
  const roundOf = $derived(
    byRound(snapshot.events).flatMap((round, index) => ofType(round, 'wrote').map(() => index + 1)),
  );
</script>

<div role="group" aria-label={t('sweethearts.gym.notes')}>
  {#each notes as { rumor, author, holder, initials } (rumor)}
    <button onclick={() => onnote?.(rumor)}>
      <span class="hands" aria-hidden="true">
        <Token player={players[author]} seat={author} /><span class="arrow"></span><Token
          player={players[holder]}
          seat={holder}
        />
      </span>
      {t('sweethearts.gym.note', { author: names[author], holder: names[holder] })}
      {#if notes.filter((note) => note.author === author && note.holder === holder).length > 1}
        <small>{t('sweethearts.story.round', { round: roundOf[rumor] })}</small>
      {/if}
      {#if initials.length > 0}
        <small>{t('sweethearts.gym.note.readers', { names: listSeats(initials, names) })}</small>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    place-content: safe center;
    padding: 0.7em;
    overflow: hidden auto;
    background: rgb(32 8 40 / 0.5);
    font-size: clamp(13px, 3.6cqmin, 22px);
  }

  button {
    --token: 2em;
    width: min(10em, 50% - 0.3em);
    min-height: var(--target);
    padding: 0.5em 0.4em;
    rotate: -1.5deg;
    border: 1px solid transparent;
    border-radius: 3px;
    outline-color: var(--gold);
    background: linear-gradient(225deg, transparent 0.6em, #d9bd8c 0 1.2em, var(--paper) 0)
      border-box;
    color: var(--paper-ink);
    font: 700 1em / 1.2 var(--display);
    overflow-wrap: anywhere;
    animation: lay 0.25s ease-out;
  }

  button:nth-child(even) {
    rotate: 1.5deg;
  }

  .hands {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    margin-bottom: 0.2em;
  }

  .arrow {
    width: 1.1em;
    height: 0.7em;
    background: #a81855;
    clip-path: polygon(0 38%, 55% 38%, 55% 0, 100% 50%, 55% 100%, 55% 62%, 0 62%);
  }

  .arrow:dir(rtl) {
    scale: -1 1;
  }

  small {
    display: block;
    font: max(12px, 0.75em) / 1.2 var(--body);
  }

  @keyframes lay {
    from {
      opacity: 0;
    }
  }
</style>
