import { isolate } from '../language/bidi';
import { formatDay, list, sentences } from '../language/format';
import { t } from '../language/messages.svelte';
import {
  championsOf,
  type Evening,
  type EveningStanding,
  type GameResult,
  winnerBesides,
} from '../players/evenings';

/** More names than this make a count. */
const MOST_NAMED = 3;
/** An evening whose first game ends in the small hours still bears the date before. */
const SMALL_HOURS = 4;

export function eveningDate({ startedAt }: Pick<Evening, 'startedAt'>): string {
  const date = new Date(startedAt);
  if (date.getHours() < SMALL_HOURS) date.setDate(date.getDate() - 1);
  return formatDay(date.toISOString());
}

export function eveningTitle(evening: Evening): string {
  return isolate(evening.name) || (evening.hasEnded ? eveningDate(evening) : t('evening.tonight'));
}

/** Who leads, or who won once the evening has ended. */
export function describeLead(
  standings: EveningStanding[],
  hasEnded: boolean,
  isNew = false,
): string {
  const leaders = championsOf(standings);
  const [count, names] = [leaders.length, list(leaders.map(({ name }) => isolate(name)))];
  if (count === 0) return t('evening.lead.nobody');
  if (count > MOST_NAMED) return t('evening.lead.many', { count });
  if (hasEnded) return t('evening.lead.champion', { count, names });
  return isNew && count === 1
    ? t('evening.lead.new', { names })
    : t('evening.lead.held', { count, names });
}

/** Why a game's points are not what the table may expect. Empty for most games. */
export function remarksOn(result: GameResult): string {
  const winner = winnerBesides(result);
  const leavers = result.people.flatMap(({ name, hasLeft }) => (hasLeft ? isolate(name) : []));
  return sentences([
    winner !== undefined && t('evening.unclaimed', { winner }),
    leavers.length > 0 && t('evening.leavers', { names: list(leavers) }),
  ]);
}
