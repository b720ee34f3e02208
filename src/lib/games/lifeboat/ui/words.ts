import type { Hints, PublicTable, TypedValue } from '../../../game-kit/game-ui';
import { list, sentences } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { add, type Color, colorsIn, EMPTY_PILE, inOrder } from '../candies';
import { halfDoneStep } from '../early-end';
import {
  type Event,
  type Lifeboat,
  MOST_COUNTED,
  type Move,
  type Rules,
  type SurvivorPick,
} from '../types';

type Options = Lifeboat['options'];

export function colorName(color: Color): string {
  return t('lifeboat.color.name', { color });
}

/** As it is written alone, or first in a sentence. */
export function colorHeading(color: Color): string {
  return t('lifeboat.color.heading', { color });
}

/** Which of a message's wordings to use. `counter` is public, so the choice gives nothing away. */
export function wording(counter: number, wordings = 3): number {
  return counter % wordings;
}

export function describeCandies(candies: Color[]): string {
  if (candies.length === 0) return t('lifeboat.no-candies');
  const pile = add(EMPTY_PILE, candies);
  return list(
    colorsIn(pile).map((color) => t('lifeboat.color.count', { count: pile[color], color })),
  );
}

/** A line for each player on what they rescued and drowned, in the order of their turns. */
function recapPicks(picks: SurvivorPick[], names: string[], { isGentle }: Options): string {
  const seats = [...new Set(picks.map(({ player }) => player))];
  return seats
    .map((seat) => {
      const [saved, lost] = ['rescue', 'drown'].map((fate) =>
        picks.flatMap(({ type, player, color }) => (type === fate && player === seat ? color : [])),
      );
      const [name, rescued] = [names[seat], describeCandies(saved)];
      return lost.length > 0
        ? t('lifeboat.log.both-fates', { name, rescued, drowned: describeCandies(lost), isGentle })
        : t('lifeboat.log.rescued', { name, rescued });
    })
    .join('\n');
}

export function describe(event: Event, names: string[], { isGentle }: Options): string {
  switch (event.type) {
    case 'dealt':
      return t('lifeboat.log.dealt', { colors: list(event.inPlay.map(colorName)) });
    case 'round':
      return t('lifeboat.log.round', { round: event.round, name: names[event.first] });
    case 'survivors':
      return sentences([
        event.byHost && t('lifeboat.log.host-survivors'),
        t('lifeboat.log.survivors', {
          rescued: describeCandies(event.rescued),
          drowned: describeCandies(event.drowned),
          isGentle,
        }),
      ]);
    case 'drown':
      return t('lifeboat.log.drown', { name: names[event.player], color: event.color, isGentle });
    case 'misfortune':
      return t('lifeboat.log.misfortune', { candies: describeCandies(event.colors) });
    case 'ended-early':
      return t('lifeboat.log.ended-early');
    case 'land':
      return t('lifeboat.log.land');
    case 'counted': {
      const counts = event.inPlay.map((color) =>
        t('lifeboat.color.count', { count: event.boat[color], color }),
      );
      return t('lifeboat.log.counted', { candies: list(counts) });
    }
    default: {
      if ('byHost' in event && event.byHost)
        return t('lifeboat.log.host-loafer', {
          name: names[event.player],
          color: colorName(event.color),
        });
      const values = { name: names[event.player], color: event.color };
      return t(
        event.type === 'work' && event.isBlind
          ? 'lifeboat.log.blind'
          : `lifeboat.log.${event.type}`,
        values,
      );
    }
  }
}

/** As `describe`, but survivors picked in turns are told all at once, player by player. */
export function summarize(event: Event, names: string[], options: Options): string | null {
  if (event.type === 'rescue' || event.type === 'drown') return null;
  if (event.type !== 'survivors' || event.picks.length === 0)
    return describe(event, names, options);
  if (event.byHost)
    return [recapPicks(event.picks, names, options), describe(event, names, options)].join('\n');
  const forced = [...event.rescued, ...event.drowned].slice(event.picks.length);
  const rest =
    forced.length > 0 ? [t('lifeboat.log.forced', { candies: describeCandies(forced) })] : [];
  return [recapPicks(event.picks, names, options), ...rest].join('\n');
}

export function describeEarlyEnd({ snapshot, cue }: PublicTable<Lifeboat>): string {
  const step = halfDoneStep(snapshot);
  const isBeforeStorm = snapshot.view.phase === 'misfortune' && cue.kind !== 'pause';
  return sentences([
    step && t(`lifeboat.end-now.${step}`),
    (step || isBeforeStorm) && t('lifeboat.end-now.no-misfortune'),
    t('lifeboat.end-now.land'),
  ]);
}

export function typedCounts(move: Move): TypedValue<Lifeboat>[] {
  if (move.type !== 'count') return [];
  return inOrder(Object.keys(move.counts) as Color[]).map((color) => ({
    label: colorHeading(color),
    value: move.counts[color]!,
    highest: MOST_COUNTED,
    withValue: (count) => ({ ...move, counts: { ...move.counts, [color]: count } }),
  }));
}

export function hints({ blindWorkers, realCandies, tieBreak }: Rules): Hints<Lifeboat> {
  // The calls say what to do, which leaves only the why.
  if (realCandies)
    return {
      show: t('lifeboat.hint.show'),
      'board-pause': t('lifeboat.hint.board.real'),
      'overboard-pause': t('lifeboat.hint.overboard'),
      'last-pause': t('lifeboat.hint.last'),
    };
  return {
    show: t('lifeboat.hint.show'),
    board: t('lifeboat.hint.board'),
    work: t(blindWorkers ? 'lifeboat.hint.blind' : 'lifeboat.hint.work'),
    overboard: t(tieBreak ? 'lifeboat.hint.tie-break' : 'lifeboat.hint.overboard'),
    misfortune: t('lifeboat.hint.misfortune'),
    last: t('lifeboat.hint.last'),
  };
}
