import { t } from '../../../language/messages.svelte';
import { listSeats, sentences } from '../../../language/format';
import { isolate } from '../../../language/bidi';
import type { Dance, Settlement } from '../battles';
import type { Entrant } from '../types';
import { successesIn } from './floor/tableau';
import { maneuverInSentence, nameOfDance, partnersOf } from './words';

/** How many wordings each of the host's lines has. */
export const TAKES = 4;

/** How many poses the host knows, and how many ways to ask about a fall. */
const PROMPTS = 10;

const MOST_NAMED = 3;

function howItWent(dance: Dance): 'lands' | 'wobbles' | 'stumbles' {
  if (successesIn(dance).every(Boolean)) return 'lands';
  return dance.points > 0 ? 'wobbles' : 'stumbles';
}

export function newsOfDance(dance: Dance, name: string, take: number): string {
  const { values, points } = dance;
  const how = howItWent(dance);
  const maneuver = maneuverInSentence(nameOfDance(dance));
  const line = t(`dance-battle.call.${how}`, { name, maneuver, points, take });
  const natural = values.find((value) => (how === 'lands' ? value === 20 : value === 1));
  return natural ? sentences([t('dance-battle.call.natural', { value: natural }), line]) : line;
}

/** The host hands the moment to the room. `count` moves on by one with each dance. */
export function callToPerform(
  dance: Dance,
  couple: Entrant,
  name: string,
  count: number,
): { title: string; text: string } {
  const take = count % PROMPTS;
  const how = howItWent(dance);
  const slipped = partnersOf(couple)[successesIn(dance).indexOf(false)];
  // Someone who leads alone has scored, and has nobody to ask about the slip.
  if (how === 'lands' || (how === 'wobbles' && !slipped))
    return {
      title: t('dance-battle.perform.pose', { name }),
      text: t('dance-battle.perform.pose.text', { take }),
    };
  return {
    title: t('dance-battle.perform.fall', { name: how === 'wobbles' ? isolate(slipped) : name }),
    text: t('dance-battle.perform.fall.text', { take }),
  };
}

export function newsOfLoneDances(dances: Dance[], names: string[]): string {
  const points = Math.max(...dances.map((dance) => dance.points));
  const best = dances.filter((dance) => dance.points === points).map(({ player }) => player);
  return t('dance-battle.call.alone.text', {
    points,
    name: listSeats(best.slice(0, MOST_NAMED), names),
  });
}

/** `isJudged` is true where a tie brings the judges, so that nobody is safe yet. */
export function newsOfBattle(
  event: Settlement,
  names: string[],
  take: number,
  isJudged: boolean,
): string {
  switch (event.type) {
    case 'tied':
      return isJudged ? t('dance-battle.call.tied.judged') : t('dance-battle.call.tied', { take });
    case 'eliminated':
      return event.seats.length > MOST_NAMED
        ? t('dance-battle.call.all-out', { count: event.seats.length })
        : t('dance-battle.call.out', { names: listSeats(event.seats, names), take });
    case 'pushed':
      return t('dance-battle.call.pushed', {
        name: names[event.player],
        loser: names[event.loser],
        square: event.square,
        take,
      });
  }
}
