<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from '../../../../components/dice/Die.svelte';
  import RollHistory from '../../../../components/dice/RollHistory.svelte';
  import type { Seat } from '../../../../engine/game';
  import { ofType, since } from '../../../../engine/lists';
  import type { SceneProps } from '../../../../game-kit/game-ui';
  import { sentences } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import { initialOf } from '../../../../players/names';
  import type { Sweethearts } from '../../types';
  import type { Asking } from './Askable.svelte';
  import AsksButton from './AsksButton.svelte';
  import type { Badges } from './Guest.svelte';
  import Gym, { type Flight } from './Gym.svelte';
  import OpenNotes from './OpenNotes.svelte';
  import { tableauOf } from './tableau';
  import { sinceLastRoll } from '../news';
  import type { Spotlight } from '../spotlight';

  /** The round is drawn from its events, so that whatever a count of three withholds stays off the floor. */
  interface Props extends SceneProps<Sweethearts> {
    /** Clears the last round's floor, and shows just these numbers. */
    numbers?: Record<Seat, number>;
    asking?: Asking;
    spotlight?: Spotlight | null;
    /** The rumors that can be tapped, to gossip. */
    openNotes?: number[];
    onnote?(rumor: number): void;
    /** Hangs over the guests' heads. */
    middle?: Snippet;
    /** Laid over a player's number, and over the die. */
    overNumber?: Snippet<[Seat]>;
    overDie?: Snippet;
  }

  const {
    snapshot,
    names,
    numbers,
    asking,
    spotlight,
    openNotes,
    onnote,
    middle,
    overNumber,
    overDie,
  }: Props = $props();
  const { view, events, players } = $derived(snapshot);
  const played = $derived(numbers ? [] : since(events, 'numbers'));
  const latest = $derived(sinceLastRoll(played));
  const couples = $derived(ofType(played, 'dance').map(({ pair }) => pair));
  const acted = $derived(ofType(played, 'declared').map(({ declaration }) => declaration.player));
  const up = $derived(ofType(played, 'roll').at(-1)?.up ?? []);

  const tableau = $derived(spotlight ? tableauOf(spotlight, view) : null);

  const rolls = $derived(
    played.flatMap((event) =>
      event.type === 'roll' || event.type === 'roll-off'
        ? { value: event.value, isHit: event.type === 'roll-off' || event.up.length > 0 }
        : [],
    ),
  );

  const flights = $derived(
    latest.flatMap((event): Flight[] => {
      const id = events.findLastIndex((one) => one === event);
      if (event.type === 'wrote') return [{ id, from: event.player, to: event.holder }];
      if (event.type !== 'read') return [];
      const { holder } = view.rumors[event.rumor];
      return holder === event.player ? [] : [{ id, from: holder, to: event.player, isLent: true }];
    }),
  );

  function roundBadges(seat: Seat): Badges {
    const partner = couples.find((pair) => pair.includes(seat))?.find((one) => one !== seat);
    if (partner !== undefined)
      return { mood: 'dancing', status: t('sweethearts.gym.dancing', { name: names[partner] }) };
    const tag = (numbers ?? ofType(played, 'numbers').at(0)?.numbers)?.[seat]?.toString();
    const isOwed =
      (view.phase === 'roll-off' || view.phase === 'owed') && view.pending.includes(seat);
    if (up.includes(seat) && (isOwed || !acted.includes(seat)))
      return { tag, mood: 'up', status: t('sweethearts.gym.up') };
    return acted.includes(seat)
      ? { tag: '✓', mood: 'done', status: t('sweethearts.gym.acted') }
      : { tag };
  }

  function badgesOf(seat: Seat): Badges {
    const held = view.rumors.filter(({ holder }) => holder === seat).length;
    const round = roundBadges(seat);
    const look: Badges = tableau ? { status: round.status, ...tableau.looks[seat] } : round;
    const badges = { ...look, notes: held };
    // Only the replay's view has any sweetheart in it.
    const sweetheart = view.sweethearts[seat];
    if (sweetheart === null) return badges;
    const loves = t('sweethearts.gym.loves', { name: names[sweetheart] });
    return {
      ...badges,
      heart: initialOf(players[sweetheart].name),
      status: sentences([loves, badges.status]),
    };
  }
</script>

{#snippet notes()}
  <OpenNotes {snapshot} {names} open={openNotes ?? []} {onnote} />
{/snippet}

<Gym
  over={openNotes?.length ? notes : undefined}
  {players}
  badges={players.map((_, seat) => badgesOf(seat))}
  {couples}
  {flights}
  {asking}
  cast={tableau?.cast}
  signs={tableau?.signs}
  overTag={tableau ? undefined : overNumber}
>
  {#if middle}<div class="count">{@render middle()}</div>{/if}
  {#snippet foot()}
    <div class="die">
      <Die sides={10} value={rolls.at(-1)?.value ?? null} rollId={rolls.length} />
      {@render overDie?.()}
    </div>
    <RollHistory {rolls} />
    <AsksButton {snapshot} />
  {/snippet}
</Gym>

<style>
  .count {
    padding: 0.8em 2.4em;
    background: radial-gradient(closest-side, #290f35 65%, transparent);
  }

  .die {
    position: relative;
    flex: none;
    margin-bottom: 3px;
  }
</style>
