import type { Snapshot } from '../../../engine/director';
import { filled, range } from '../../../engine/lists';
import type { Caption } from '../../../game-kit/game-ui';
import { list } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { amountsOf } from '../amounts';
import { add, EMPTY_PILE, type Pile, take } from '../candies';
import { roundCount } from '../rules';
import { hasTieBreak } from '../tie-break';
import { BOARDERS, type Lifeboat, type Rules, type View, WORKERS } from '../types';
import type { Board } from './sea/board';

const LESSONS = [
  'wreck',
  'win',
  'board',
  'work',
  'overboard',
  'survivors',
  'misfortune',
  'last',
  'tie',
] as const;

export type Lesson = (typeof LESSONS)[number];

export function lessonsOf(rules: Rules): Lesson[] {
  return LESSONS.filter((lesson) => lesson !== 'tie' || hasTieBreak(rules));
}

export function openingLines({ view, options }: Snapshot<Lifeboat>, names: string[]): Caption[] {
  const { draw, blindWorkers: isBlind, realCandies: isReal = false } = view.rules;
  const { rescued, drowned } = amountsOf(draw, names.length, 1);
  const name = names[view.first];
  const texts: Record<Lesson, string> = {
    wreck: t('lifeboat.opening.wreck.text', { names: list(names) }),
    win: t('lifeboat.opening.win.text'),
    board: t('lifeboat.opening.board.text', { name, isReal }),
    work: t('lifeboat.opening.work.text', {
      how: isBlind ? (isReal ? 'blind' : 'chance') : 'open',
    }),
    overboard: t('lifeboat.opening.overboard.text'),
    survivors: t('lifeboat.opening.survivors.text', {
      rescued,
      drowned,
      isGentle: options.isGentle,
    }),
    misfortune: t('lifeboat.opening.misfortune.text', { isReal }),
    last: t('lifeboat.opening.last.text', { rounds: roundCount(draw) }),
    tie: t('lifeboat.opening.tie.text'),
  };
  return lessonsOf(view.rules).map((lesson) => ({
    title: t(`lifeboat.opening.${lesson}`),
    text: texts[lesson],
  }));
}

/** How far each color of the example is from an even share, by the number of colors. */
const LEADS: Record<number, number[]> = { 3: [-2, 0, 2], 4: [-1, 1, 2, -2], 5: [0, 1, -2, 2, -1] };

/** The same, with two colors level in second place. */
const TIED = [2, 0, 0, -1, -2];

/** A made-up voyage, with this game's colors and no owner. */
export function exampleBoard(lesson: Lesson, { inPlay: colors, rules, first }: View): Board {
  const seats = colors.length;
  const even = (each: number): Pile => add(EMPTY_PILE, colors, each);
  const uneven = (each: number, leads = LEADS[seats]): Pile =>
    colors.reduce((pile, color, index) => add(pile, [color], leads[index]), even(each));
  const handsOf = (size: number): Board['hands'] =>
    range(seats).map((seat) => range(size, seat).map((index) => colors[index % seats]));

  const afloat = rules.draw - BOARDERS;
  const boarded: Board = {
    colors,
    boat: uneven(BOARDERS),
    water: even(afloat),
    eaten: EMPTY_PILE,
    drowned: EMPTY_PILE,
    hands: filled(seats, []),
    first,
  };
  const working: Board = { ...boarded, boat: uneven(BOARDERS - WORKERS), hands: handsOf(WORKERS) };
  const rescued: Board = {
    ...boarded,
    boat: uneven(BOARDERS + 1),
    water: even(afloat - 3),
    eaten: even(1),
    drowned: even(1),
  };
  const landed: Board = {
    ...rescued,
    boat: uneven(BOARDERS - 1),
    water: EMPTY_PILE,
    eaten: even(3),
    moment: 'land',
  };
  const meal = [colors[LEADS[seats].indexOf(2)]];
  const boards: Record<Lesson, Board> = {
    wreck: {
      ...boarded,
      boat: EMPTY_PILE,
      water: uneven(rules.draw),
      first: null,
      moment: 'wreck',
    },
    win: { ...boarded, first: null },
    board: {
      ...boarded,
      boat: uneven(2),
      water: even(rules.draw - 2),
      turn: first,
      source: 'water',
    },
    work: { ...working, source: rules.blindWorkers ? undefined : 'boat' },
    overboard: {
      ...working,
      boat: take(working.boat, meal),
      eaten: add(EMPTY_PILE, meal),
      turn: first,
      source: 'boat',
    },
    survivors: { ...boarded, boat: uneven(BOARDERS - 1), eaten: even(1), source: 'water' },
    misfortune: { ...rescued, boat: uneven(BOARDERS), hands: handsOf(1), moment: 'struck' },
    last: { ...landed, source: 'boat' },
    tie: { ...landed, boat: uneven(BOARDERS - 1, TIED), first: null },
  };
  return boards[lesson];
}
