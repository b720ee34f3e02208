import type { Pause, Snapshot } from '../../engine/director';
import type { Seat } from '../../engine/game';
import { ofType } from '../../engine/lists';
import type { Preferences } from '../../engine/record';
import { isRunByGameMaster, isSolo } from '../../engine/people';
import { dancesByHost } from './alone';
import {
  type Battle,
  battleAt,
  type Dance,
  isSettlement,
  type Latest,
  latestIn,
  roundOf,
} from './battles';
import { DUEL_ROUND } from './floor';
import { sentOffBy } from './gallery';
import { swingFrom } from './maneuvers';
import { remaining } from './round';
import type { DanceBattle } from './types';

type Table = Snapshot<DanceBattle>;
type Stop = Pause<DanceBattle>;

/** Time to strike a pose, or to act out a fall. */
const POSE_SECONDS = 6;

/** In a larger battle, a pose after every dance would wear thin. */
const MOST_POSING = 4;

function areComputers({ players }: Table, seats: Seat[]): boolean {
  return seats.every((seat) => players[seat].computer);
}

/** True when play is to wait for the couples of a battle to tell of it. */
export function isTellingDue(snapshot: Table, { seats }: Battle): boolean {
  return Boolean(snapshot.options.tellsBattles) && !areComputers(snapshot, seats);
}

function isPoseDue(snapshot: Table, { inRound }: Latest, dance: Dance): boolean {
  if (!dance.inBattle || snapshot.options.tellsBattles || areComputers(snapshot, [dance.player]))
    return false;
  const { squares } = roundOf(inRound);
  const crowd = squares.filter((square) => square === dance.square).length;
  return crowd <= MOST_POSING || dance.values.some((value) => swingFrom(value) !== 0);
}

function afterDance(snapshot: Table, latest: Latest, byHost: Dance[]): Stop[] {
  return ofType(latest.fresh, 'danced')
    .filter((dance) => !byHost.includes(dance))
    .map((dance) => ({
      type: 'dance',
      id: dance.at,
      endsBy: 'beat',
      isSkippable: areComputers(snapshot, [dance.player]),
      ...(isPoseDue(snapshot, latest, dance) && { talkSeconds: POSE_SECONDS }),
    }));
}

export function battleOf({ inRound, fresh }: Latest): Battle | null {
  const settlement = fresh.find(isSettlement);
  return settlement ? battleAt(inRound, inRound.indexOf(settlement)) : null;
}

function afterBattle(snapshot: Table, latest: Latest): Stop[] {
  const battle = battleOf(latest);
  if (!battle) return [];
  const { view, players } = snapshot;
  const verdict: Stop = {
    type: 'battle',
    id: battle.settlement.at,
    endsBy: isTellingDue(snapshot, battle) ? undefined : 'beat',
    isSkippable: areComputers(snapshot, battle.seats),
  };
  const ruling = ofType(latest.fresh, 'judged').map((): Stop => ({
    ...verdict,
    type: 'judges',
    id: view.round,
    endsBy: 'beat',
  }));
  const backers = latest.fresh
    .flatMap(sentOffBy)
    .filter((seat) => !players[seat].computer && !isRunByGameMaster(players[seat]))
    .map((seat): Stop => ({ type: 'gallery', id: seat, seat }));
  return [verdict, ...ruling, ...(view.phase === 'over' ? [] : backers)];
}

export function pauses(snapshot: Table, table: Preferences): Stop[] {
  const { view, events } = snapshot;
  if (view.phase === 'place') return [];
  const beat = { endsBy: 'beat', isSkippable: areComputers(snapshot, remaining(view)) } as const;
  // A typed die may need correcting before the device leaves the table.
  const move: Stop = { ...beat, type: 'move', id: view.round };
  if (table.realDice && !beat.isSkippable) move.endsBy = undefined;
  // One person alone has no device to pass, and needs no warning.
  const toStep = isSolo(snapshot) && !table.realDice ? [] : [move];
  if (view.phase === 'step' && view.pending.length < remaining(view).length) return toStep;

  const latest = latestIn(events);
  const call: Stop =
    view.round === DUEL_ROUND
      ? { ...beat, type: 'duel' }
      : { ...beat, type: 'round', id: view.round };
  if (latest.fresh[0].type === 'round') return [call];

  const { round } = roundOf(latest.inRound);
  const byHost = dancesByHost(snapshot, table, latest.inRound);
  const shows = [...afterDance(snapshot, latest, byHost), ...afterBattle(snapshot, latest)];
  if (view.phase === 'over') return [...shows, { type: 'end' }];

  const onward = latest.next ? [call] : view.phase === 'step' ? toStep : [];
  if ((latest.next || view.phase === 'step') && byHost.length > 0)
    shows.push({ ...beat, type: 'alone', id: round });
  // From round 9 on, the roll that ends a round also begins the next.
  return [...shows.map((pause) => ({ ...pause, looksBackOn: round })), ...onward];
}
