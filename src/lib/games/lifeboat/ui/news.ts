import type { Snapshot } from '../../../engine/director';
import type { Caption } from '../../../game-kit/game-ui';
import { list, sentences } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { add, colorsIn, EMPTY_PILE } from '../candies';
import { proposalOf } from '../proposal';
import { roundCount } from '../rules';
import type { Lifeboat, Misfortune, View } from '../types';
import { secondPlace } from './sea/board';
import { colorHeading, colorName, describe, describeCandies, wording } from './words';

type News = Pick<Caption, 'news' | 'sound'>;

/** Time for the bolt, and for the candies to fly. */
const STRIKE_MS = 1200;

function standing({ inPlay, boat }: View): string {
  const [color, ...others] = secondPlace(inPlay, boat);
  if (!color) return t('lifeboat.news.level');
  const colors = list([colorHeading(color), ...others.map(colorName)]);
  return t('lifeboat.news.second', { count: others.length + 1, colors });
}

export function roundNews({ round, rules }: View): string {
  const isLast = round === roundCount(rules.draw);
  return isLast && round > 1
    ? t('lifeboat.news.last-round')
    : t('lifeboat.news.round', { round, wording: wording(round - 1, 4) });
}

/** What has just happened on screen. */
export function newsOf(snapshot: Snapshot<Lifeboat>, names: string[]): News {
  const { view, events, options } = snapshot;
  const event = events.at(-1);
  if (!event) return {};
  switch (event.type) {
    case 'counted':
    case 'misfortune':
    case 'ended-early':
      return {};
    case 'dealt':
      return { news: t('lifeboat.news.wreck'), sound: 'splash' };
    case 'round':
      return { news: sentences([roundNews(view), standing(view)]) };
    case 'land': {
      const isEarly = events.at(-2)?.type === 'ended-early';
      return {
        news: sentences([
          t(isEarly ? 'lifeboat.news.early' : 'lifeboat.news.land'),
          standing(view),
        ]),
      };
    }
    case 'survivors': {
      const rescued = describeCandies(event.rescued);
      return event.drowned.length === 0
        ? { news: t('lifeboat.news.all-rescued', { rescued }) }
        : {
            news: describe(event, names, options),
            sound: 'splash',
          };
    }
    case 'rescue':
      return { news: describe(event, names, options) };
    case 'drown':
      return { news: describe(event, names, options), sound: 'splash' };
    default: {
      if (event.type === 'work' && event.isBlind) return { news: t('lifeboat.news.blind') };
      const values = {
        name: names[event.player],
        color: colorName(event.color),
        wording: wording(events.length, event.type === 'work' ? 2 : 4),
      };
      const isLost = event.type === 'overboard' || event.type === 'last';
      const pick = t(`lifeboat.news.${event.type}`, values);
      const isHandOver =
        event.type === 'overboard' && view.phase === 'survivors' && proposalOf(snapshot).inTurns;
      return {
        news: isHandOver ? sentences([pick, t('lifeboat.news.in-turns')]) : pick,
        sound: isLost ? 'splash' : undefined,
      };
    }
  }
}

export function lossCaption({ colors, first, round }: Misfortune, names: string[]): Caption {
  const lost = add(EMPTY_PILE, colors);
  const losses = colorsIn(lost).map((color, index) =>
    t('lifeboat.news.loses', {
      color: (index === 0 ? colorHeading : colorName)(color),
      count: lost[color],
    }),
  );
  const draws = colors.map((color, turn) =>
    t('lifeboat.news.draws', { name: names[(first + turn) % names.length], color }),
  );
  return {
    news: t('lifeboat.news.misfortune', { wording: wording(round - 1, 5) }),
    title: list(losses),
    text: sentences(draws),
    sound: 'fall',
    lingerMs: STRIKE_MS,
  };
}
