<script lang="ts">
  import type { Seat } from '../../../engine/game';
  import type { SecretProps } from '../../../play/game-ui';
  import Ask from '../../../table/Ask.svelte';
  import PlayerPicker from '../../../table/PlayerPicker.svelte';
  import { others } from '../legal';
  import type { Sweethearts } from '../types';
  import Scrap from './Scrap.svelte';

  const QUESTIONS = ['Who has a crush?', 'On whom?', 'Who gets the note?'];
  const BLANKS = ['Lover', 'Beloved', 'Holder'];

  const { moment, names, seat: player, act }: SecretProps<Sweethearts> = $props();
  const picks: (Seat | null)[] = $state([null, null, null]);
  let blank = $state(0);
  const [lover, beloved, holder] = $derived(picks);

  function fill(seat: Seat): void {
    picks[blank] = seat;
    if (picks[0] === picks[1]) picks[1] = null;
    blank = picks.includes(null) ? picks.indexOf(null) : blank;
  }

  function send(): void {
    if (lover !== null && beloved !== null && holder !== null)
      act({ moves: [{ type: 'write', player, lover, beloved, holder }] });
  }
</script>

{#snippet gap(index: number)}
  {const seat = $derived(picks[index])}
  <button
    class={['clip', { current: blank === index }]}
    disabled={index > 0 && lover === null}
    onclick={() => (blank = index)}
  >
    <span class="sr-only">{BLANKS[index]}:</span>
    {seat === null ? '…' : names[seat]}
  </button>
{/snippet}

<Ask
  title={QUESTIONS[blank]}
  confirm="Fold it and pass it"
  missing={picks.includes(null) ? 'Fill in the note' : null}
  onconfirm={send}
>
  <Scrap>
    <div class="line">{@render gap(0)} loves {@render gap(1)}</div>
    <div class="line small">to {@render gap(2)}</div>
  </Scrap>
  <PlayerPicker
    label={QUESTIONS[blank]}
    players={moment.players}
    seats={others(moment.view, blank === 1 && lover !== null ? lover : player)}
    selected={picks[blank]}
    onpick={fill}
  />
</Ask>

<style>
  .line {
    display: flex;
    gap: 0.4em;
    align-items: center;
    justify-content: center;
    margin: -4px 0;
    white-space: nowrap;
  }

  .small {
    font-size: 0.8em;
  }

  button {
    position: relative;
    min-width: 60px;
    min-height: var(--target);
    padding: 0 0.3em;
    border-radius: 6px;
    outline-color: var(--paper-ink);
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }

  .current {
    background: #ffd3e1;
  }
</style>
