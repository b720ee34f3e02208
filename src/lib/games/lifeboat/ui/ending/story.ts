import type { Snapshot } from '../../../../engine/director';
import type { Logged } from '../../../../engine/game';
import { byRound, ofType } from '../../../../engine/lists';
import type { StoryPart } from '../../../../game-kit/game-ui';
import { type NamesAt, namesOverTime } from '../../../../game-kit/names';
import { list, sentences } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { amountsOf } from '../../amounts';
import { type Color, type Pile, winningColors } from '../../candies';
import type { CandyMove, Event, Lifeboat, View } from '../../types';
import { ranked } from './count';
import { colorName, describe, describeCandies } from '../words';

function tellSecond({ inPlay }: View, boat: Pile | null): string[] {
  if (!boat) return [];
  const second = winningColors(inPlay, boat);
  return [
    second.length === inPlay.length
      ? t('lifeboat.story.level')
      : t('lifeboat.story.second', { count: second.length, colors: list(second.map(colorName)) }),
  ];
}

type Voyage = Snapshot<Lifeboat>;
type CandyPick = Logged<Extract<Event, CandyMove>>;

function picksOf(events: Logged<Event>[], type: CandyMove['type']): CandyPick[] {
  return events.filter((event): event is CandyPick => event.type === type);
}

/** Who ate whose color, which nobody knew at the time. */
function tellMeals(
  picks: CandyPick[],
  { view: { owners }, options }: Voyage,
  namesAt: NamesAt,
): string[] {
  const meals = picks.map((pick) => {
    const [{ player, color }, names] = [pick, namesAt(pick.at)];
    if (pick.byHost) return describe(pick, names, options);
    return t(owners[player] === color ? 'lifeboat.story.ate-own' : 'lifeboat.story.ate', {
      name: names[player],
      color,
    });
  });
  return meals.length > 0 ? [sentences(meals)] : [];
}

function tellRound(events: Logged<Event>[], voyage: Voyage, namesAt: NamesAt): string[] {
  return [
    ...tellMeals(picksOf(events, 'overboard'), voyage, namesAt),
    ...ofType(events, 'survivors').flatMap(({ rescued, drowned, byHost }) => [
      ...(byHost ? [t('lifeboat.log.host-survivors')] : []),
      t(drowned.length > 0 ? 'lifeboat.story.survivors' : 'lifeboat.story.all-rescued', {
        rescued: describeCandies(rescued),
        drowned: describeCandies(drowned),
        isGentle: voyage.options.isGentle,
      }),
    ]),
    ...ofType(events, 'misfortune').map(({ colors }) =>
      t('lifeboat.story.misfortune', { candies: describeCandies(colors) }),
    ),
  ];
}

function tellVoyage(voyage: Voyage, namesAt: NamesAt): StoryPart[] {
  const { view, events } = voyage;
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
      const lines = tellRound(round, voyage, namesAt);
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
  const namesAt = namesOverTime(snapshot, names);
  const nameOf = (color: Color): string => names[view.owners.indexOf(color)];
  const { boat, water } = amountsOf(draw, names.length, 1);
  const owners = view.inPlay.map((color) =>
    t('lifeboat.story.owner', { name: namesAt(0)[view.owners.indexOf(color)], color }),
  );
  return [
    {
      heading: t('lifeboat.story.wreck'),
      lines: [t('lifeboat.story.adrift', { count: boat + water, room: boat }), sentences(owners)],
    },
    ...(realCandies ? [] : tellVoyage(snapshot, namesAt)),
    {
      heading: t('lifeboat.story.land'),
      lines: [
        isEarly
          ? t('lifeboat.story.ended-early')
          : t('lifeboat.story.arrived', { rounds: view.round }),
        ...tellMeals(picksOf(events, 'last'), snapshot, namesAt),
        ...ranked(view).map((color) =>
          t('lifeboat.story.saved', { name: nameOf(color), color, count: view.boat[color] }),
        ),
      ],
    },
  ];
}
