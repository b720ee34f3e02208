import type { Snapshot } from '../../engine/director';
import type { Logged, Seat } from '../../engine/game';
import { ofType } from '../../engine/lists';
import type { Preferences } from '../../engine/record';
import { isSolo } from '../../engine/people';
import { type Dance, roundOf } from './battles';
import { isMastered } from './game-master';
import type { DanceBattle, Event } from './types';

/** True if the host picks and rolls for a couple that is alone on its square in this round. */
export function isLeftToHost(
  snapshot: Snapshot<DanceBattle>,
  { realDice, rollsForComputers }: Preferences,
  seat: Seat,
  round: number,
): boolean {
  const { players, draft } = snapshot;
  // At a party that keeps everyone from waiting. One person alone keeps nobody waiting.
  if (!isMastered(snapshot)) return Boolean(players[seat].computer) || !isSolo(snapshot);
  if (players[seat].computer) return !(realDice && rollsForComputers);
  return draft?.soloRound === round && draft.soloSeats?.includes(seat) !== false;
}

/** Of one round's events. The rules put them among the battles, and the room sees them together after. */
export function dancesByHost(
  snapshot: Snapshot<DanceBattle>,
  table: Preferences,
  events: Logged<Event>[],
): Logged<Dance>[] {
  const { round } = roundOf(events);
  return ofType(events, 'danced').filter(
    ({ inBattle, player }) => !inBattle && isLeftToHost(snapshot, table, player, round),
  );
}
