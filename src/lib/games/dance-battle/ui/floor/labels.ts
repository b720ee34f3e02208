import type { Player, Seat } from '../../../../engine/game';
import { lengthInLetters } from '../../../../language/width';
import { partnersIn } from '../../../../players/names';
import { shortNames } from '../../../../players/short-names';

/** A couple's name in so many letters, still unlike the others'. It shortens to its first partner's. */
export function namesFitting(players: Player[]): (seat: Seat, letters: number) => string {
  const names = players.map(({ name }) => name);
  const firsts = names.map((name) => partnersIn(name)?.[0] ?? name);
  const leads = firsts.map((first, seat) =>
    firsts.indexOf(first) === firsts.lastIndexOf(first) ? first : names[seat],
  );
  const byLength: string[][] = [];
  return (seat, letters) => {
    if (lengthInLetters(names[seat]) <= letters) return names[seat];
    const short = (byLength[letters] ??= shortNames(leads, letters))[seat];
    // Or it would read as someone who leads alone.
    return players[seat].guests && !short.includes('…') ? `${short}…` : short;
  };
}
