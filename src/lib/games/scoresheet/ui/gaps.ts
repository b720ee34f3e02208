import { formatScore, list } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { blanks, type Cell, missedRounds, playing, type Sheet } from '../sheet';

const ROUNDS_NAMED = 5;

/** One player's missing points. */
export interface Gap {
  first: Cell;
  text: string;
}

/** What would silently count as 0 for someone who can still win, the earliest first. */
export function gapsOf(sheet: Sheet, names: string[]): Gap[] {
  const cells = blanks(sheet);
  return playing(sheet)
    .flatMap((seat) => {
      const blank = cells.filter((cell) => cell.seat === seat).map(({ round }) => round);
      const rounds = [...missedRounds(sheet, seat), ...blank].sort((a, b) => a - b);
      if (rounds.length === 0) return [];
      const [name, count] = [names[seat], rounds.length];
      const text =
        count > ROUNDS_NAMED
          ? t('scoresheet.gaps.many', { name, count, round: rounds[0] })
          : t('scoresheet.gaps.few', { name, count, rounds: list(rounds.map(formatScore)) });
      return { first: { round: rounds[0], seat }, text };
    })
    .sort((a, b) => a.first.round - b.first.round);
}
