// What came of the latest roll, and which of it the host stops for.
import type { Snapshot } from '../../engine/director';
import type { Logged, Seat } from '../../engine/game';
import { ofType, since } from '../../engine/lists';
import { remembered } from '../../engine/remembered';
import type { Event, Pair, Sweethearts } from './types';

type Table = Snapshot<Sweethearts>;
type Dance = Extract<Logged<Event>, { type: 'dance' }>;

/** The host remarks on a pair's third dance, their sixth, and so on. */
const AGAIN_EVERY = 3;

/** `pair` is the asker, then their partner. */
export type Moment = { pair: Pair } & (
  | { kind: 'stolen' | 'escapes'; rivals: Seat[] }
  | { kind: 'swept-off'; asked: Seat }
  | { kind: 'cut-in'; regular: Seat }
  | { kind: 'mutual' }
  | { kind: 'again'; count: number }
);

/** The latest roll and what followed it, as far as the end of its round. */
export function latestRoll(events: Logged<Event>[]): Logged<Event>[] {
  const latest = since(since(events, 'numbers'), 'roll');
  if (latest.some(({ type }) => type === 'ended-early')) return [];
  const end = latest.findIndex(({ type }) => type === 'round' || type === 'last-call');
  return end < 0 ? latest : latest.slice(0, end);
}

function partnerIn(dances: Dance[], seat: Seat): Seat | undefined {
  return dances.find(({ pair }) => pair.includes(seat))?.pair.find((one) => one !== seat);
}

/** The dances of each round so far, but for those of people who have since given up their seats. */
function dancesByRound({ events, formerHolders }: Table, now: number): Dance[][] {
  const isStale = ({ pair, at }: Dance): boolean =>
    formerHolders.some(({ seat, until }) => pair.includes(seat) && at < until && until <= now);
  const rounds: Dance[][] = [];
  for (const event of events) {
    if (event.at > now) break;
    if (event.type === 'numbers') rounds.push([]);
    if (event.type === 'dance' && !isStale(event)) rounds.at(-1)!.push(event);
  }
  return rounds;
}

function theft(latest: Logged<Event>[], dance: Dance, rounds: Dance[][]): Moment | null {
  const { pair } = dance;
  const [asker, partner] = pair;
  const dropped = ofType(latest, 'dropped');
  const swept = dropped.find(({ sweptOffBy }) => sweptOffBy === asker);
  const wanting = (seat: Seat): Seat[] =>
    dropped.flatMap(({ player, asked }) => (asked === seat ? player : []));
  const rivals = wanting(partner).filter((rival) => rival !== asker);
  if (rivals.length > 0) return { kind: 'stolen', pair, rivals };
  if (swept) return { kind: 'swept-off', pair, asked: swept.asked };
  const admirers = wanting(asker).filter((rival) => rival !== partner);
  if (admirers.length > 0) return { kind: 'escapes', pair, rivals: admirers };

  const [earlier, regular] = [-3, -2].map((round) => partnerIn(rounds.at(round) ?? [], partner));
  if (regular === undefined || regular !== earlier) return null;
  return partnerIn(rounds.at(-1)!, regular) === undefined
    ? { kind: 'cut-in', pair, regular }
    : null;
}

/** What the room will laugh at in the latest roll's dances, in order. */
export const momentsOf = remembered((table: Table): Moment[] => {
  const latest = latestRoll(table.events);
  const requests = ofType(
    ofType(latest, 'declared').map(({ declaration }) => declaration),
    'dance',
  );
  return ofType(latest, 'dance').flatMap((dance) => {
    const { pair } = dance;
    const rounds = dancesByRound(table, dance.at);
    const count = rounds.filter((dances) => partnerIn(dances, pair[0]) === pair[1]).length;
    const isMutual = requests.some(
      ({ player, partner }) => player === pair[1] && partner === pair[0],
    );
    const moments: (Moment | null)[] = [
      theft(latest, dance, rounds),
      isMutual ? { kind: 'mutual', pair } : null,
      count % AGAIN_EVERY === 0 ? { kind: 'again', pair, count } : null,
    ];
    return moments.filter((moment) => moment !== null);
  });
});

/** True when a shared number's dances are told first, because the device is about to leave the table. */
export function isToldBeforeNotes(table: Table): boolean {
  const latest = latestRoll(table.events);
  const dancers = ofType(latest, 'dance').flatMap(({ pair }) => pair);
  const declared = ofType(latest, 'declared').map(({ declaration }) => declaration);
  const isOwed = declared.some(
    ({ type, player }) =>
      (type === 'rumor' || type === 'gossip') &&
      !dancers.includes(player) &&
      !table.players[player].computer,
  );
  return declared.length > 1 && isOwed && momentsOf(table).length === 0;
}

/** What came of the latest roll and has no pause of its own. */
export function leftToTell(table: Table): Logged<Event>[] {
  const latest = latestRoll(table.events);
  const moments = momentsOf(table);
  const staged = moments.flatMap(({ pair }) => pair);
  const rivals = moments.flatMap((moment) => ('rivals' in moment ? moment.rivals : []));
  const dancers = ofType(latest, 'dance').flatMap(({ pair }) => pair);
  const written = ofType(latest, 'wrote').map(({ rumor }) => rumor);
  const areDancesTold = isToldBeforeNotes(table);
  return latest.filter((event) => {
    switch (event.type) {
      case 'read':
        return !written.includes(event.rumor);
      case 'declared':
        return event.declaration.type === 'sit-out';
      case 'dance':
        return !areDancesTold && !staged.includes(event.pair[0]);
      case 'swept-up':
        return !areDancesTold && !staged.includes(event.player);
      case 'dropped':
        return !areDancesTold && ![...dancers, ...rivals].includes(event.player);
      default:
        return false;
    }
  });
}
