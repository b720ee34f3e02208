import type { Snapshot } from '../engine/director';
import type { Player } from '../engine/game';
import { t } from '../language/messages.svelte';
import { formerHolderAt, isStandIn } from '../players/holders';
import { isolate } from '../language/bidi';

type Seats = Pick<Snapshot, 'players' | 'formerHolders'>;

/** By seat, the names of those who were playing when the move with this index was made. */
export type NamesAt = (at: number) => string[];

/** What the computer does in a leaver's seat is not the leaver's doing, and its name says so. */
export function withStandIn(name: string, player: Player): string {
  return isStandIn(player) ? t('players.stand-in', { name }) : name;
}

export function namesInSentences(players: Player[]): string[] {
  return players.map((player) => withStandIn(isolate(player.name), player));
}

export function playersAt({ players, formerHolders }: Seats, at: number): Player[] {
  return players.map((player, seat) => formerHolderAt(formerHolders, seat, at) ?? player);
}

/** `names` are today's. */
export function namesOverTime({ formerHolders }: Seats, names: string[]): NamesAt {
  if (formerHolders.length === 0) return () => names;
  return (at) =>
    names.map((name, seat) => {
      const holder = formerHolderAt(formerHolders, seat, at);
      return holder ? namesInSentences([holder])[0] : name;
    });
}
