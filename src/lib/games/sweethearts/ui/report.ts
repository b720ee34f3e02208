import type { Moment } from '../../../engine/director';
import type { Outcome } from '../../../engine/game';
import { byRound, ofType, ranking, sum } from '../../../engine/lists';
import { awardForMost } from '../../../play/awards';
import type { Award, Report } from '../../../play/game-ui';
import type { Cell, Grid } from '../../../table/grid';
import { count, listSeats, times } from '../../../table/words';
import { scrapsLeft } from '../legal';
import { isTrue, scoreLines, totals } from '../scoring';
import type { Event, Pair, Rumor, Sweethearts, View } from '../types';
import { loves } from './words';

/** One row a round, so that the sheet is as narrow for sixteen players as for four. */
function roundRow(events: Event[], index: number, names: string[]): Cell[] {
  const numbers = ofType(events, 'numbers').flatMap((event) =>
    event.numbers.map((number, seat) => `${names[seat]}\u00a0${number}`),
  );
  const deeds = events.flatMap((event) => {
    if (event.type === 'dance')
      return `${names[event.pair[0]]} asked ${names[event.pair[1]]} to dance.`;
    if (event.type === 'declared')
      return event.declaration.type === 'sit-out'
        ? `${names[event.declaration.player]} sat out.`
        : [];
    if (event.type === 'dropped') return `${names[event.player]} lost a roll-off.`;
    return event.type === 'wrote' || event.type === 'read'
      ? `${names[event.player]} ${event.type} rumor ${event.rumor + 1}.`
      : [];
  });
  return [index + 1, numbers.join(', '), [...new Set(deeds)].join(' ')];
}

export function sheets({ view, events }: Moment<Sweethearts>, names: string[]): Grid[] {
  const isOver = view.phase === 'over';
  const wordsOf = (rumor: Rumor): string[] =>
    isOver && rumor.words ? [`${loves(rumor.words, names)} (${isTrue(view, rumor)})`] : [];
  return [
    {
      title: 'Numbers and dances',
      columns: ['Round', 'Numbers', 'What happened'],
      rows: byRound(events)
        .filter((round) => round.some(({ type }) => type === 'numbers'))
        .map((round, index) => roundRow(round, index, names)),
    },
    {
      title: 'Rumors',
      columns: ['Rumor', 'Author', 'Holder', 'Initials', ...(isOver ? ['Says'] : [])],
      rows: view.rumors.map((rumor, index) => [
        index + 1,
        names[rumor.author],
        names[rumor.holder],
        listSeats(rumor.initials, names),
        ...wordsOf(rumor),
      ]),
    },
    {
      title: 'Players',
      columns: ['Player', 'Dances', 'Scraps left'],
      rows: names.map((name, seat) => [
        name,
        view.dances.filter((pair) => pair.includes(seat)).length,
        scrapsLeft(view, seat),
      ]),
    },
  ];
}

/** The scores as they would have stood, had the game ended after each round. */
function standings(view: View, events: Event[]): number[][] {
  const dances: Pair[] = [];
  const rumors: Rumor[] = [];
  const now = (): number[] => totals({ sweethearts: view.sweethearts, dances, rumors });
  const values = [now()];
  for (const round of byRound(events)) {
    for (const event of round) {
      if (event.type === 'dance') dances.push(event.pair);
      if (event.type === 'wrote') rumors.push({ ...view.rumors[event.rumor], initials: [] });
      if (event.type === 'read' && event.isFirst) rumors[event.rumor].initials.push(event.player);
    }
    values.push(now());
  }
  return values;
}

function awards(view: View, events: Event[]): Award[] {
  const lines = view.sweethearts.map((_, seat) => scoreLines(view, seat));
  const asked = ofType(
    ofType(events, 'declared').map(({ declaration }) => declaration),
    'dance',
  );
  const decoys = view.sweethearts.map(
    (crush, seat) =>
      asked.filter(({ player, partner }) => player === seat && partner !== crush).length,
  );
  const scoops = lines.map((_, seat) =>
    sum(view.rumors.map((rumor) => Number(rumor.author === seat && isTrue(view, rumor)))),
  );
  return [
    ...awardForMost(
      'Best-kept secret',
      lines.map(({ dances, exposed }) => (exposed === 0 ? dances : 0)),
      (most) => `${count(most, 'dance')} with a sweetheart, and never found out.`,
    ),
    ...awardForMost(
      'Heartthrob',
      lines.map(({ admirers }) => admirers),
      (most) => `The sweetheart of ${count(most, 'player')}.`,
    ),
    ...awardForMost('Sharpest eye', scoops, (most) => `Wrote ${count(most, 'true rumor')}.`),
    ...awardForMost('Smoke screen', decoys, (most) => `Asked someone else ${times(most)}.`),
  ];
}

export function report(
  { view, events }: Moment<Sweethearts>,
  names: string[],
  { scores, winners }: Outcome,
): Report {
  const values = standings(view, events);
  return {
    verdict: `${count(scores[winners[0]], 'point')}${winners.length > 1 ? ' each: a tie is a shared win' : ', the most at the dance'}.`,
    lines: {
      title: 'Final scores',
      columns: ['Player', 'Loves', 'Their dances', 'Loved by', 'Found out', 'Initials', 'Total'],
      rows: names.map((name, seat) => {
        const { dances, admirers, exposed, initials } = scoreLines(view, seat);
        return [
          name,
          names[view.sweethearts[seat] ?? seat],
          dances,
          admirers,
          exposed,
          initials,
          scores[seat],
        ];
      }),
      marked: winners,
      order: ranking(scores),
      note: '+1 for each dance with your sweetheart, +1 for each player who loves you, −1 for each true rumor about your crush, and +½ for each set of initials on a true rumor that you wrote.',
      hasTotal: true,
      hasCaption: true,
    },
    standings: {
      title: 'Points, round by round',
      labels: values.map((_, round) => (round ? `Round ${round}` : 'Start')),
      values,
    },
    awards: awards(view, events),
  };
}
