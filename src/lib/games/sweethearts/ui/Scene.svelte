<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '../../../engine/game';
  import { ofType, since } from '../../../engine/lists';
  import type { SceneProps } from '../../../play/game-ui';
  import Die from '../../../table/Die.svelte';
  import RollHistory from '../../../table/RollHistory.svelte';
  import { emptyFloor } from '../round';
  import type { Sweethearts } from '../types';
  import type { Badges } from './Guest.svelte';
  import Gym from './Gym.svelte';

  interface Props extends SceneProps<Sweethearts> {
    /** Clears the last round's floor, and shows just these numbers. */
    numbers?: Record<Seat, number>;
    /** Takes the place of the die. */
    middle?: Snippet;
  }

  const { moment, names, numbers, middle }: Props = $props();
  const { view, events, players } = $derived(moment);
  const floor = $derived(numbers ? emptyFloor(players.length) : view.floor);
  const played = $derived(numbers ? [] : since(events, 'numbers'));
  const rolls = $derived(
    played.flatMap((event) =>
      event.type === 'roll' || event.type === 'roll-off'
        ? { value: event.value, isHit: event.type === 'roll-off' || event.up.length > 0 }
        : [],
    ),
  );

  function badgesOf(seat: Seat): Badges {
    const notes = view.rumors.filter(({ holder }) => holder === seat).length;
    const partner = floor.partners[seat];
    if (partner !== null)
      return { notes, figure: '♪', mood: 'dancing', status: `dancing with ${names[partner]}` };
    const figure = (numbers ?? floor.numbers)[seat]?.toString();
    if (floor.up.includes(seat) && view.phase !== 'number' && view.pending.includes(seat))
      return { notes, figure, mood: 'up', status: 'is up' };
    return floor.acted[seat]
      ? { notes, figure: '✓', mood: 'done', status: 'has acted' }
      : { notes, figure };
  }
</script>

<Gym
  {players}
  badges={players.map((_, seat) => badgesOf(seat))}
  couples={ofType(played, 'dance').map(({ pair }) => pair)}
  hearts={view.sweethearts}
>
  {#if middle}
    {@render middle()}
  {:else}
    <Die sides={10} value={rolls.at(-1)?.value ?? null} rollId={rolls.length} />
  {/if}
  {#snippet foot()}<RollHistory {rolls} />{/snippet}
</Gym>
