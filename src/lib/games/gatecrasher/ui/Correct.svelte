<script lang="ts">
  import { untrack } from 'svelte';
  import PlayerPicker from '../../../components/players/PlayerPicker.svelte';
  import type { Seat } from '../../../engine/game';
  import type { Entry } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { guestsOf } from '../deal';
  import type { Gatecrasher, Move } from '../types';
  import { dealOf, describeEntry } from './entries';

  const props: Entry<Gatecrasher> & { onpick(move: Move): void } = $props();
  const { onpick, ...entry } = untrack(() => ({ ...props }));
  const { move } = entry;
  const guests = guestsOf(dealOf(entry));
  let players: Seat[] = $state.raw(move.type === 'spot' ? move.players : []);

  function toggle(seat: Seat): void {
    players = guests.filter((one) => players.includes(one) !== (one === seat));
  }
</script>

{#if move.type === 'guess'}
  <div class="row">
    {#each [true, false] as right (right)}
      <button
        class="button big grow"
        aria-pressed={right === move.right}
        onclick={() => onpick({ type: 'guess', right })}
      >
        {t(right ? 'gatecrasher.correct.right' : 'gatecrasher.correct.wrong')}
      </button>
    {/each}
  </div>
{:else}
  <PlayerPicker
    label={describeEntry(entry).label}
    players={entry.snapshot.players}
    seats={guests}
    selected={players}
    onpick={toggle}
  />
  <button class="button primary" onclick={() => onpick({ type: 'spot', players })}>
    {t('correct.confirm')}
  </button>
{/if}
