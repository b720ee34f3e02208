import type { Level, Player, Seat } from './game';
import { seatsWhere, sum } from './lists';

export function isRunByGameMaster({ master, computer }: Player): boolean {
  return Boolean(master) && !computer;
}

/** Every seat of the person at `seat`. Only a game master has more than one. */
export function seatsHeldWith(players: Player[], seat: Seat): Seat[] {
  return isRunByGameMaster(players[seat]) ? seatsWhere(players, isRunByGameMaster) : [seat];
}

/** Stands for the person at `seat`. A game master's belongs to no seat, so it outlasts one changing hands. */
export function personKey(players: Player[], seat: Seat): string {
  return isRunByGameMaster(players[seat]) ? 'master' : String(seat);
}

/** The language of the person at `seat`. A game master has one, whichever of their seats names it. */
export function languageAt(players: Player[], seat: Seat): string | undefined {
  return seatsHeldWith(players, seat)
    .map((held) => players[held].language)
    .find(Boolean);
}

/** One seat for each person: the game master's first stands for them all. */
export function seatsOfPeople(players: Player[]): Seat[] {
  const masters = players.findIndex(isRunByGameMaster);
  return seatsWhere(players, (player, seat) =>
    isRunByGameMaster(player) ? seat === masters : !player.computer,
  );
}

/** One person alone has nobody to hide a secret from. Someone who has left may yet come back. */
export function isSolo({ players }: { players: Player[] }): boolean {
  return seatsOfPeople(players).length + sum(players.map(({ leavers = 0 }) => leavers)) < 2;
}

export function levelOf({ level = 'gentle' }: Player): Level {
  return level;
}

/** The level for one more computer player: the last that was chosen at this table, or else sharp. */
export function usualLevel(players: Player[]): Level {
  return players.findLast(({ computer, level }) => computer && level)?.level ?? 'sharp';
}
