import type { Snapshot } from '../../../../engine/director';
import type { Logged, Seat } from '../../../../engine/game';
import { ofType, seatsWhere, sum } from '../../../../engine/lists';
import { awardForMost, heldSeatAt, ownDeeds } from '../../../../game-kit/awards';
import type { Award } from '../../../../game-kit/game-ui';
import { isolate } from '../../../../language/bidi';
import { list, listSeats } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { isStandIn } from '../../../../players/holders';
import type { Dance } from '../../battles';
import { backingOf } from '../../gallery';
import { isMastered } from '../../game-master';
import { maneuverAt } from '../../maneuvers';
import type { DanceBattle, Event } from '../../types';
import { maneuverInSentence, maneuverName, partnersOf } from '../words';
import { rollerOf } from './rollers';

type Table = Snapshot<DanceBattle>;

/** Dances whose maneuver the couple picked. At a party the host picks for a couple that is alone. */
function chosenDances(snapshot: Table, deeds: Logged<Event>[]): Dance[] {
  const picksAlone = isMastered(snapshot);
  let pick: Extract<Event, { type: 'maneuver' }> | null = null;
  return deeds.flatMap((event) => {
    if (event.type === 'maneuver') pick = event;
    if (event.type !== 'danced') return [];
    const isChosen = pick?.player === event.player && !pick.byHost;
    pick = null;
    return isChosen && (event.inBattle || picksAlone) ? event : [];
  });
}

/** Counted for each partner by themselves, where the partners have names. */
function twoLeftFeet(snapshot: Table, dancesBySeat: Logged<Dance>[][]): Award[] {
  const tallies = dancesBySeat.map((dances, seat) => {
    const couple = snapshot.players[seat];
    // One who danced on when their partner left now goes by the couple's name.
    const [whole, partners] = [isolate(couple.name), partnersOf(couple).map(isolate)];
    const ones = new Map<string, number>();
    for (const dance of dances)
      for (const [die, value] of dance.values.entries()) {
        const then = rollerOf(snapshot, dance, die);
        const roller = then === whole ? '' : then;
        const hasLeft = roller !== '' && !partners.includes(roller);
        if (value === 1 && !hasLeft) ones.set(roller, (ones.get(roller) ?? 0) + 1);
      }
    return [...ones];
  });
  const bySeat = tallies.map((ones) => Math.max(0, ...ones.map(([, count]) => count)));
  return awardForMost(t('dance-battle.award.feet'), bySeat, (count) => {
    const rollers = tallies.flatMap((ones, seat) =>
      ones.flatMap(([roller, own]) => (own === count ? { roller, seat } : [])),
    );
    if (!rollers.some(({ roller }) => roller))
      return t('dance-battle.award.feet.reason', { count });
    const names = list(rollers.map(({ roller, seat }) => roller || snapshot.players[seat].name));
    return t('dance-battle.award.feet.partner', { names, count, people: rollers.length });
  });
}

function bestGuess(snapshot: Table, names: string[]): Award[] {
  const { players, view } = snapshot;
  const picks = players.map((player, seat): Seat | undefined => {
    const backing = backingOf(snapshot, seat);
    // A backing comes between moves, so it is the deed of whoever had the seat at the one before.
    const isOwn = backing && !isStandIn(player) && heldSeatAt(snapshot, seat, backing.at - 1);
    return isOwn && view.winners.includes(backing.target) ? backing.target : undefined;
  });
  const seats = seatsWhere(picks, (pick) => pick !== undefined);
  if (seats.length === 0) return [];
  const backed = view.winners.filter((seat) => picks.includes(seat));
  const reason =
    backed.length === 1
      ? t('dance-battle.award.backer.reason', { name: listSeats(backed, names) })
      : t('dance-battle.award.backer.shared');
  return [{ title: t('dance-battle.award.backer'), seats, reason }];
}

export function awards(snapshot: Table, names: string[]): Award[] {
  const deeds = ownDeeds(snapshot, (event) => ('player' in event ? event.player : null));
  const bySeat = <Deed extends { player: Seat }>(all: Deed[]): Deed[][] =>
    names.map((_, seat) => all.filter(({ player }) => player === seat));
  const dances = bySeat(ofType(deeds, 'danced'));
  const scored = bySeat(chosenDances(snapshot, deeds).filter(({ points }) => points > 0));
  const pushes = bySeat(ofType(deeds, 'pushed').filter(({ byHost }) => !byHost));
  return [
    ...bestGuess(snapshot, names),
    ...awardForMost(
      t('dance-battle.award.bold'),
      scored.map((own) => Math.max(0, ...own.map(({ dc }) => dc))),
      (dc) =>
        t('dance-battle.award.bold.reason', {
          maneuver: maneuverInSentence(maneuverName(maneuverAt(dc, snapshot.view.rules)!)),
          dc,
        }),
    ),
    ...awardForMost(
      t('dance-battle.award.favorite'),
      dances.map((own) => sum(own.map(({ points }) => points))),
      (points) => t('dance-battle.award.favorite.reason', { points }),
    ),
    ...awardForMost(
      t('dance-battle.award.elbows'),
      pushes.map(({ length }) => length),
      (count) => t('dance-battle.award.elbows.reason', { count }),
    ),
    ...twoLeftFeet(snapshot, dances),
  ];
}
