import type { Snapshot } from '../../../engine/director';
import { ofType } from '../../../engine/lists';
import type { Caption } from '../../../game-kit/game-ui';
import { sentences } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { hasCompany } from '../pauses';
import type { Event, Sweethearts } from '../types';
import { describe, listNumbers } from './describe';

/** The dock has room for every dance, but for only the latest few of the other lines. */
const MOST_ASIDES = 3;
/** Time for a couple to walk on. */
const WALK_MS = 600;

export function sinceLastRoll(events: Event[]): Event[] {
  const start = events.findLastIndex(({ type }) => type === 'roll' || type === 'numbers');
  const latest = start < 0 ? [] : events.slice(start + 1);
  const end = latest.findIndex((event) => event.type === 'ended-early' && event.isMidRound);
  // Of what was declared before an early end, only the dances came to anything.
  return latest.filter(({ type }, index) => index >= end || type === 'dance');
}

/** Every roll of the roll-offs among some events. A player who rolls twice running has tied. */
export function rollOffRolls(events: Event[], names: string[]): string {
  const pools: { isTieBreak: boolean; rolls: Extract<Event, { type: 'roll-off' }>[] }[] = [];
  events.forEach((event, index) => {
    if (event.type !== 'roll-off') return;
    const pool = events[index - 1]?.type === 'roll-off' ? pools.at(-1) : undefined;
    if (pool?.rolls.every(({ player }) => player !== event.player)) pool.rolls.push(event);
    else pools.push({ isTieBreak: Boolean(pool), rolls: [event] });
  });
  return sentences(
    pools.map(({ isTieBreak, rolls }) =>
      t(isTieBreak ? 'sweethearts.news.tie-break' : 'sweethearts.news.roll-off', {
        rolls: listNumbers(rolls, names),
      }),
    ),
  );
}

/** Some events, in the host's wording where that is not the log's. */
export function newsOf(
  events: Event[],
  table: Snapshot<Sweethearts>,
  names: string[],
): Omit<Caption, 'title'> {
  const asides = events.filter(({ type }) => type !== 'dance').slice(-MOST_ASIDES);
  const told = events.filter((event) => event.type === 'dance' || asides.includes(event));
  const news = sentences(
    told.map((event) => {
      if (event.type === 'dance' && told.length === 1 && hasCompany(table)) {
        const [name, partner] = event.pair.map((seat) => names[seat]);
        return t('sweethearts.news.invites', { name, partner });
      }
      if (event.type !== 'read') return describe(event, names);
      const author = names[table.view.rumors[event.rumor].author];
      return t('sweethearts.news.gossips', { name: names[event.player], author });
    }),
  );
  if (ofType(told, 'read').length > 0) return { news, sound: 'note' };
  return ofType(told, 'dance').length > 0 ? { news, sound: 'dance', lingerMs: WALK_MS } : { news };
}
