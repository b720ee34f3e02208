import type { Pause, Snapshot } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { ofType } from '../../engine/lists';
import { isAccusedAfter } from './accusations';
import { isToldBeforeNotes, latestRoll, leftToTell, momentsOf } from './moments';
import type { Sweethearts } from './types';

type Table = Snapshot<Sweethearts>;
type Stop = Pause<Sweethearts>;

const TALK_SECONDS = { moment: 1, note: 2, accuse: 7 };

function people({ players }: Table, seats: Seat[]): number {
  return seats.filter((seat) => !players[seat].computer).length;
}

export function isAloud(table: Table): boolean {
  const { view, options } = table;
  if (view.phase === 'number') return options.way !== 'pass';
  return view.phase === 'declare' && (options.way !== 'pass' || people(table, view.floor.up) < 2);
}

export function hasCompany(table: Table): boolean {
  return people(table, [...table.players.keys()]) > 1;
}

function thisRoll({ view }: Table): string {
  return `${view.round}.${view.floor.rollCount}`;
}

/** A moment's id ends in its place among the roll's moments. */
export function momentIndex({ id }: Stop): number {
  return Number(String(id).split('.').at(-1));
}

/** What the table stops for once a roll's requests are settled, and again once its notes are done. */
function afterRoll(table: Table): Stop[] {
  const latest = latestRoll(table.events);
  const gossips = ofType(latest, 'declared')
    .map(({ declaration }) => declaration)
    .filter(({ type }) => type === 'gossip');
  const dancers = ofType(latest, 'dance').flatMap(({ pair }) => pair);
  const { phase, declarations } = table.view;
  const notes = ofType(latest, 'wrote');
  const isOwing = (seat: Seat): boolean => declarations.some(({ player }) => player === seat);
  const hasAnyonePaid =
    notes.length > 0 || gossips.some(({ player }) => !dancers.includes(player) && !isOwing(player));

  if (hasAnyonePaid) {
    if (phase === 'owed') return [];
    return notes.map(({ rumor, holder }) => ({
      type: 'note',
      id: rumor,
      endsBy: 'beat',
      seat: holder,
      talkSeconds: people(table, [holder]) * TALK_SECONDS.note,
    }));
  }
  if (isToldBeforeNotes(table)) return [{ type: 'owed', id: thisRoll(table), endsBy: 'beat' }];
  return momentsOf(table).map((_, index) => ({
    type: 'moment',
    id: `${latest[0].at}.${index}`,
    endsBy: 'beat',
    talkSeconds: hasCompany(table) ? TALK_SECONDS.moment : 0,
  }));
}

/** True when the host has nothing to say before the next roll, and so makes it at once. */
export function isRollDue(table: Table): boolean {
  const { view, options } = table;
  // Numbers that the app drew are only worth a look to people who may share one.
  if (view.floor.rollCount === 0) return options.way === 'quick' && !hasCompany(table);
  return afterRoll(table).length > 0 && leftToTell(table).length === 0;
}

/** The rules have gone on from `round`, but the table has yet to see how it ended. */
function afterRound(table: Table, round: number): Stop[] {
  if (latestRoll(table.events).length === 0) return [];
  const stops = afterRoll(table);
  const beat = { id: round, endsBy: 'beat' } as const;
  if (leftToTell(table).length > 0) stops.push({ ...beat, type: 'song-over' });
  // A late guest must not change which rounds these follow.
  const seats = ofType(table.events, 'numbers').at(-1)!.numbers.length;
  // Whoever plays alone has nobody to argue with.
  if (isAccusedAfter(round, table.view.rounds, seats) && hasCompany(table))
    stops.push({ ...beat, type: 'accuse', talkSeconds: TALK_SECONDS.accuse });
  return stops.map((stop) => ({ ...stop, looksBackOn: round }));
}

function phasePauses(table: Table): Stop[] {
  const { view, options } = table;
  const { round, floor } = view;
  const call = { type: 'call', id: round, endsBy: 'beat' } as const;
  const count = { type: 'count', id: round, endsBy: 'count' } as const;
  const shared = { type: 'shared', id: thisRoll(table), endsBy: 'beat' } as const;
  switch (view.phase) {
    case 'number':
      return [...afterRound(table, round - 1), call, ...(options.way === 'fingers' ? [count] : [])];
    case 'roll':
      return options.way === 'pass' && floor.rollCount === 0
        ? [{ ...count, withholds: 'numbers' }]
        : afterRoll(table);
    case 'declare':
      if (people(table, floor.up) < 2) return [];
      return isAloud(table)
        ? [shared, { type: 'second-count', id: thisRoll(table), endsBy: 'count' }]
        : [shared];
    case 'owed':
      return afterRoll(table);
    case 'reveal':
      return afterRound(table, round);
    default:
      return [];
  }
}

export function pauses(table: Table): Stop[] {
  const { view, options, events } = table;
  const declared = events.findLast(({ type }) => type === 'declared');
  const hasJustChosenInSecret =
    options.way === 'pass' &&
    view.phase !== 'declare' &&
    people(table, view.floor.up) > 1 &&
    declared?.at === events.at(-1)?.at;
  const rest = phasePauses(table);
  if (!hasJustChosenInSecret) return rest;
  // Those choices may have ended their round.
  const looksBackOn = view.round - Number(events.at(-1)?.type === 'round');
  const id = thisRoll(table);
  return [
    { type: 'second-count', id, endsBy: 'count', withholds: 'declared', looksBackOn },
    ...rest,
  ];
}
