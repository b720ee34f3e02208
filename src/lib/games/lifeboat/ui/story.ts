import type { Snapshot } from '../../../engine/director';
import { byRound, ofType } from '../../../engine/lists';
import type { StoryPart } from '../../../game-kit/game-ui';
import { list, sentences } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { amountsOf } from '../amounts';
import { type Color, type Pile, winningColors } from '../candies';
import type { CandyMove, Event, Lifeboat, View } from '../types';
import { ranked } from './count';
import { colorName, describeCandies } from './words';

function tellSecond({ inPlay }: View, boat: Pile | null): string[] {
  if (!boat) return [];
  const second = winningColors(inPlay, boat);
  return [
    second.length === inPlay.length
      ? t('lifeboat.story.level')
      : t('lifeboat.story.second', { count: second.length, colors: list(second.map(colorName)) }),
  ];
}

function picksOf(events: Event[], type: CandyMove['type']): CandyMove[] {
  return events.filter((event): event is Event & CandyMove => event.type === type);
}

/** Who ate whose color, which nobody knew at the time. */
function tellMeals(picks: CandyMove[], { owners }: View, names: string[]): string[] {
  const meals = picks.map(({ player, color }) =>
    t(owners[player] === color ? 'lifeboat.story.ate-own' : 'lifeboat.story.ate', {
      name: names[player],
      color,
    }),
  );
  return meals.length > 0 ? [sentences(meals)] : [];
}

function tellRound(events: Event[], view: View, names: string[]): string[] {
  return [
    ...tellMeals(picksOf(events, 'overboard'), view, names),
    ...ofType(events, 'survivors').map(({ rescued, drowned }) =>
      t(drowned.length > 0 ? 'lifeboat.story.survivors' : 'lifeboat.story.all-rescued', {
        rescued: describeCandies(rescued),
        drowned: describeCandies(drowned),
      }),
    ),
    ...ofType(events, 'misfortune').map(({ colors }) =>
      t('lifeboat.story.misfortune', { candies: describeCandies(colors) }),
    ),
  ];
}

function tellVoyage({ view, events }: Snapshot<Lifeboat>, names: string[]): StoryPart[] {
  const [boarded, ...boats] = events.flatMap((event) =>
    event.type === 'round' || event.type === 'land' ? [event.boat] : [],
  );
  const aboard = describeCandies(picksOf(events, 'board').map(({ color }) => color));
  return [
    {
      heading: t('lifeboat.sheet.boarding'),
      lines: [t('lifeboat.story.boarded', { candies: aboard }), ...tellSecond(view, boarded)],
    },
    ...byRound(events).map((round, index) => {
      const lines = tellRound(round, view, names);
      return {
        heading: t('lifeboat.sheet.round', { round: index + 1 }),
        lines: lines.length > 0 ? [...lines, ...tellSecond(view, boats[index])] : [],
      };
    }),
  ];
}

export function story(snapshot: Snapshot<Lifeboat>, names: string[]): StoryPart[] {
  const { view, events } = snapshot;
  const { draw, realCandies } = view.rules;
  const isEarly = ofType(events, 'ended-early').length > 0;
  const nameOf = (color: Color): string => names[view.owners.indexOf(color)];
  const { boat, water } = amountsOf(draw, names.length, 1);
  const owners = view.inPlay.map((color) =>
    t('lifeboat.story.owner', { name: nameOf(color), color }),
  );
  return [
    {
      heading: t('lifeboat.story.wreck'),
      lines: [t('lifeboat.story.adrift', { count: boat + water, room: boat }), sentences(owners)],
    },
    ...(realCandies ? [] : tellVoyage(snapshot, names)),
    {
      heading: t('lifeboat.story.land'),
      lines: [
        isEarly
          ? t('lifeboat.story.ended-early')
          : t('lifeboat.story.arrived', { rounds: view.round }),
        ...tellMeals(picksOf(events, 'last'), view, names),
        ...ranked(view).map((color) =>
          t('lifeboat.story.saved', { name: nameOf(color), color, count: view.boat[color] }),
        ),
      ],
    },
  ];
}
