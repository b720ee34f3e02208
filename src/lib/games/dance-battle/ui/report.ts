import type { Moment } from '../../../engine/director';
import type { Outcome, Seat } from '../../../engine/game';
import { byRound, ofType, ranking } from '../../../engine/lists';
import { awardForMost } from '../../../play/awards';
import type { Report, RevealStage } from '../../../play/game-ui';
import type { Grid } from '../../../table/grid';
import { count, listSeats, times } from '../../../table/words';
import { maneuverAt } from '../maneuvers';
import type { DanceBattle, Event } from '../types';
import { describe, type Dance } from './words';

function fateOf(round: Event[], { player, inBattle }: Dance): string {
  for (const event of round) {
    if (event.type === 'eliminated' && event.seats.includes(player)) return 'Out';
    if (event.type === 'pushed' && event.loser === player) return `Pushed to ${event.square}`;
    if (event.type === 'tied' && event.seats.includes(player)) return 'Saved by a tie';
    if (event.type === 'won' && event.player === player) return 'Wins';
  }
  return inBattle ? 'Stays in' : 'Alone';
}

export function sheets({ events }: Moment<DanceBattle>, names: string[]): Grid[] {
  return byRound(events).map((round, index) => ({
    title: `Round ${index + 1}`,
    columns: ['Couple', 'Maneuver', 'Square', 'Dice', 'Points', 'Fate'],
    hasCaption: true,
    rows: ofType(round, 'danced').map((dance) => [
      names[dance.player],
      `${maneuverAt(dance.dc).name} (DC ${dance.dc})`,
      dance.square,
      dance.values.join(' and '),
      dance.points,
      fateOf(round, dance),
    ]),
  }));
}

export interface Fall {
  seats: Seat[];
  round: number;
  event: Event;
}

export function fallsOf({ view, events }: Moment<DanceBattle>): Fall[] {
  return ofType(events, 'eliminated').map((event) => ({
    seats: event.seats,
    round: view.couples[event.seats[0]].outInRound ?? 0,
    event,
  }));
}

export function stages(moment: Moment<DanceBattle>, names: string[]): RevealStage[] {
  const falls = fallsOf(moment);
  return [
    ...falls.map(({ seats, round, event }, index) => ({
      title: `Round ${round}: ${listSeats(seats, names)} fell`,
      text: describe(event, names) ?? '',
      next: index < falls.length - 1 ? 'Who fell next?' : 'And the winners',
    })),
    ...ofType(moment.events, 'won').map(({ player }) => ({
      title: `The floor belongs to ${names[player]}`,
      text: `Still dancing after ${count(moment.view.round, 'round')}.`,
      next: 'See the result',
    })),
  ];
}

export function report(
  { view, events, players }: Moment<DanceBattle>,
  names: string[],
  { scores, winners }: Outcome,
): Report {
  const dances = ofType(events, 'danced');
  const bySeat = names.map((_, seat) => dances.filter(({ player }) => player === seat));
  const boldest = bySeat.map((own) =>
    own.reduce((most, { dc, points }) => (points > 0 ? Math.max(most, dc) : most), 0),
  );
  const running = names.map(() => 0);
  const values = byRound(events).map((round, index) => {
    for (const { player, points } of ofType(round, 'danced')) running[player] += points;
    return running.map((total, seat) =>
      (view.couples[seat].outInRound ?? Infinity) > index ? total : null,
    );
  });
  const partners = players[winners[0]].partners?.filter(Boolean).join(' and ');
  return {
    verdict: `${partners ? `${partners} are the` : 'The'} last couple on the floor, after ${count(view.round, 'round')}. Points are only for pride.`,
    lines: {
      title: 'Final scores',
      columns: ['Couple', 'Fate', 'DMB', 'Battles', 'Points'],
      rows: view.couples.map(({ outInRound, dmb }, seat) => [
        names[seat],
        outInRound === null ? 'Wins' : `Out in round ${outInRound}`,
        dmb,
        bySeat[seat].filter(({ inBattle }) => inBattle).length,
        scores[seat],
      ]),
      marked: winners,
      order: ranking(view.couples.map(({ outInRound }) => outInRound ?? view.round + 1)),
      note: 'DMB is the bonus that a couple adds to each die.',
      hasTotal: true,
      hasCaption: true,
    },
    standings: {
      title: 'Points, round by round',
      labels: ['Start', ...values.map((_, index) => `Round ${index + 1}`)],
      values: [names.map(() => 0), ...values],
    },
    awards: [
      ...awardForMost(
        'Boldest maneuver',
        boldest,
        (dc) => `Scored with the ${maneuverAt(dc).name}, at DC ${dc}.`,
      ),
      ...awardForMost(
        'Crowd’s favorite',
        scores,
        (most) => `${count(most, 'point')} over the evening.`,
      ),
      ...awardForMost(
        'Sharpest elbows',
        names.map(
          (_, seat) => ofType(events, 'pushed').filter(({ player }) => player === seat).length,
        ),
        (most) => `Pushed a rival ${times(most)}.`,
      ),
      ...awardForMost(
        'Two left feet',
        bySeat.map(
          (own) =>
            own.flatMap(({ values: rolled }) => rolled).filter((value) => value === 1).length,
        ),
        (most) => `Rolled ${count(most, 'natural 1')}.`,
      ),
    ],
  };
}
