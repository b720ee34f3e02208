<script lang="ts">
  import type { Seat } from '../../../engine/game';
  import type { SceneProps } from '../../../play/game-ui';
  import Icon from '../../../table/Icon.svelte';
  import PlayerPicker from '../../../table/PlayerPicker.svelte';
  import { count, listSeats } from '../../../table/words';
  import { declarationRefusal, isDancing, others, scrapsLeft } from '../legal';
  import type { Declaration, Sweethearts } from '../types';

  interface Props extends SceneProps<Sweethearts> {
    seat: Seat;
    /** Leave out where a tap acts at once. */
    selected?: Declaration | null;
    onpick(move: Declaration): void;
  }

  const { moment, names, seat: player, selected, onpick }: Props = $props();
  const { view, players } = $derived(moment);
  const scraps = $derived(scrapsLeft(view, player));
  const readable = $derived(
    [...view.rumors.entries()].filter(([, { author }]) => author !== player),
  );
  const maySitOut = $derived(!declarationRefusal(view, { type: 'sit-out', player }));
  const pressed = (isChosen: boolean): boolean | undefined =>
    selected === undefined ? undefined : isChosen;
  let isGossiping = $state(false);
</script>

{#if isGossiping}
  <button class="button quiet" onclick={() => (isGossiping = false)}>
    <Icon name="back" />Do something else
  </button>
  <div class="rumors" role="group" aria-label="Rumors">
    {#each readable as [rumor, { author, holder, initials }] (rumor)}
      <button
        class="button"
        aria-pressed={pressed(selected?.type === 'gossip' && selected.rumor === rumor)}
        onclick={() => onpick({ type: 'gossip', player, rumor })}
      >
        <span>
          Rumor {rumor + 1}, by {names[author]}
          <small>
            {names[holder]} holds it. {initials.length > 0
              ? `Read by ${listSeats(initials, names)}.`
              : 'Unread.'}
          </small>
        </span>
      </button>
    {/each}
  </div>
{:else}
  <div class="others">
    <button
      class="button"
      disabled={scraps === 0}
      aria-pressed={pressed(selected?.type === 'rumor')}
      onclick={() => onpick({ type: 'rumor', player })}
    >
      <span>
        Start a rumor <small>
          {scraps === 0 ? 'No scraps left' : `${count(scraps, 'scrap')} left`}
        </small>
      </span>
    </button>
    <button class="button" disabled={readable.length === 0} onclick={() => (isGossiping = true)}>
      <span>
        Gossip <small>
          {readable.length === 0 ? 'Nothing to read' : `${readable.length} to read`}
        </small>
      </span>
    </button>
  </div>
  {#if maySitOut}
    <button
      class="button"
      aria-pressed={pressed(selected?.type === 'sit-out')}
      onclick={() => onpick({ type: 'sit-out', player })}
    >
      <span>Sit out <small>Everyone else is dancing</small></span>
    </button>
  {:else}
    <p class="muted" aria-hidden="true">Or dance with</p>
    <PlayerPicker
      label="Dance with"
      {players}
      seats={others(view, player)}
      selected={selected && (selected.type === 'dance' ? selected.partner : null)}
      whyNot={(seat) => (isDancing(view, seat) ? 'dancing' : null)}
      onpick={(partner) => onpick({ type: 'dance', player, partner })}
    />
  {/if}
{/if}

<style>
  .others,
  .rumors {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: 6px;
  }

  .others button {
    min-height: var(--key, 48px);
    padding: 2px;
  }

  .rumors {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
  }

  .rumors button {
    justify-content: start;
    text-align: left;
  }

  small {
    display: block;
    font-weight: 400;
  }

  p {
    margin: -3px var(--s1) -5px;
  }
</style>
