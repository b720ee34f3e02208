import type { Moment } from '../../../engine/director';
import type { Outcome } from '../../../engine/game';
import { ofType, ranking } from '../../../engine/lists';
import { awardForMost } from '../../../play/awards';
import type { Report, RevealStage } from '../../../play/game-ui';
import type { Grid } from '../../../table/grid';
import { capitalize, count, list, times } from '../../../table/words';
import { winningCount, type Color, type Pile } from '../candies';
import type { CandyMove, Lifeboat, View } from '../types';

/** The boat after boarding, after each round, and at the count. */
function boats({ view, events }: Moment<Lifeboat>): { label: string; boat: Pile }[] {
  const stops = events
    .flatMap((event) => (event.type === 'round' || event.type === 'land' ? event.boat : []))
    .map((boat, round) => ({ label: round === 0 ? 'Boarding' : `Round ${round}`, boat }));
  return view.phase === 'over' ? [...stops, { label: 'The count', boat: view.boat }] : stops;
}

export function sheets(moment: Moment<Lifeboat>): Grid[] {
  const { inPlay, water, boat, eaten, drowned, hands } = moment.view;
  const row = (label: string, pile: Pile): (string | number)[] => [
    label,
    ...inPlay.map((color) => pile[color]),
  ];
  const colors = inPlay.map(capitalize);
  const working = inPlay.map((color) => hands.flat().filter((held) => held === color).length);
  return [
    {
      title: 'In the lifeboat',
      columns: ['After', ...colors],
      rows: boats(moment).map((stop) => row(stop.label, stop.boat)),
    },
    {
      title: 'Every candy now',
      columns: ['Where', ...colors],
      rows: [
        row('Boat', boat),
        ['Working', ...working],
        row('Water', water),
        row('Eaten', eaten),
        row('Drowned', drowned),
      ],
    },
  ];
}

/** Tied colors share a place, and the next count takes the next place. */
export function placeOf({ inPlay, boat }: View, color: Color): number {
  return (
    new Set(inPlay.map((other) => boat[other]).filter((amount) => amount > boat[color])).size + 1
  );
}

export const PLACES = ['', '1st', '2nd', '3rd', '4th', '5th'];

export function ranked({ inPlay, boat }: View): Color[] {
  return [...inPlay].sort((a, b) => boat[b] - boat[a]);
}

export function winningColors({ inPlay, boat }: View): Color[] {
  const winning = winningCount(inPlay.map((color) => boat[color]));
  return inPlay.filter((color) => boat[color] === winning);
}

export function verdictOf(view: View): string {
  const top = view.inPlay.filter((color) => placeOf(view, color) === 1);
  const second = winningColors(view);
  const [most, next] = [view.boat[top[0]], view.boat[second[0]]];
  if (top.length === view.inPlay.length)
    return `Every color has ${most}, so nobody is ahead and everyone shares the win.`;
  const lead =
    top.length > 1
      ? `${list(top)} tie for the most with ${most}, which counts as one place.`
      : `${top[0]} has the most with ${most}, and first place wins nothing.`;
  const chase =
    second.length > 1
      ? `${list(second)} tie for second with ${next}, and share the win.`
      : `${second[0]} is second with ${next}, and second place wins.`;
  return `${capitalize(lead)} ${capitalize(chase)}`;
}

/** Owners are named from the last place up, with the winners kept until the end. */
export function revealOrder(view: View): Color[] {
  const winning = winningColors(view);
  return [
    ...ranked(view)
      .reverse()
      .filter((color) => !winning.includes(color)),
    ...winning,
  ];
}

export function stages({ view }: Moment<Lifeboat>, names: string[]): RevealStage[] {
  const order = revealOrder(view);
  const next = (index: number): string =>
    index < order.length ? `Who was ${order[index]}?` : 'See the result';
  return [
    { title: 'The count', text: verdictOf(view), next: next(0) },
    ...order.map((color, index) => ({
      title: `${capitalize(color)} was ${names[view.owners.indexOf(color)]}`,
      text: `${count(view.boat[color], 'candy', 'candies')} made it to land: ${PLACES[placeOf(view, color)]} place${winningColors(view).includes(color) ? ', and a win!' : '.'}`,
      next: next(index + 1),
    })),
  ];
}

export function report(
  moment: Moment<Lifeboat>,
  names: string[],
  { scores, winners }: Outcome,
): Report {
  const { view, events } = moment;
  const owners = view.owners as Color[];
  const stops = boats(moment);
  const ownPicks = (types: CandyMove['type'][]): number[] =>
    owners.map(
      (own, seat) =>
        events.filter(
          (event) =>
            'player' in event &&
            types.includes(event.type) &&
            event.player === seat &&
            event.color === own,
        ).length,
    );
  const struck = ofType(events, 'misfortune').flatMap(({ colors }) => colors);
  return {
    verdict: verdictOf(view),
    lines: {
      title: 'Final scores',
      columns: ['Player', 'Color', 'Place', 'Eaten', 'Drowned', 'Saved'],
      rows: owners.map((color, seat) => [
        names[seat],
        capitalize(color),
        PLACES[placeOf(view, color)],
        view.eaten[color],
        view.drowned[color],
        scores[seat],
      ]),
      marked: winners,
      order: ranking(scores),
      hasTotal: true,
      hasCaption: true,
    },
    standings: {
      title: 'Candies in the boat, round by round',
      labels: stops.map(({ label }) => label),
      values: stops.map(({ boat }) => owners.map((color) => boat[color])),
    },
    awards: [
      ...awardForMost(
        'Coldest heart',
        ownPicks(['overboard', 'last']),
        (most) => `Ate ${most} of their own color.`,
      ),
      ...awardForMost(
        'Open book',
        ownPicks(['board', 'work']),
        (most) => `Looked after their own color ${times(most)}.`,
      ),
      ...awardForMost(
        'Worst luck',
        owners.map((own) => struck.filter((color) => color === own).length),
        (most) => `Lost ${most} to misfortune.`,
      ),
    ],
  };
}
