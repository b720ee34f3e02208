import { careersOf, type Fact, FEATS, hadOneHolder, isBeneath, MENTIONS } from './evening-facts';
import type { GameResult } from './evenings';

export type AwardKind = keyof typeof FEATS | keyof typeof MENTIONS;

/** An award that one of the games gave to one guest, in that game's own words. */
export interface Deed {
  kind: 'deed';
  key: string;
  game: number;
  title: string;
  reason: string;
}

export type EveningAward = (Fact & { kind: AwardKind; key: string }) | Deed;

/** Those of a game's awards that one guest earned alone, so that its "most" is strictly theirs. */
export function deedsOf(
  result: GameResult,
  game: number,
  awards: { title: string; reason: string; seats: number[] }[],
): Deed[] {
  return awards.flatMap(({ title, reason, seats: [seat, ...tied] }): Deed[] => {
    const [guest, partner] = result.people.filter((one) => one.seat === seat);
    const isTheirs = guest && !partner && tied.length === 0 && hadOneHolder(result, seat);
    return isTheirs ? [{ kind: 'deed', key: guest.key, game, title, reason }] : [];
  });
}

/**
 * Gives each kind to one guest at most, the best kinds first. A guest gives theirs up for another
 * when that lets one more kind be given, so no other choice would use more of them.
 */
function oneOfEach(kinds: EveningAward[][]): EveningAward[] {
  const given = new Map<string, { award: EveningAward; kind: EveningAward[] }>();
  function give(kind: EveningAward[], asked: Set<string>): boolean {
    const award =
      kind.find(({ key }) => !given.has(key)) ??
      kind.find(({ key }) => !asked.has(key) && give(given.get(key)!.kind, asked.add(key)));
    if (award) given.set(award.key, { award, kind });
    return Boolean(award);
  }
  for (const kind of kinds) give(kind, new Set());
  return [...given.values()].map(({ award }) => award);
}

/** One award for each guest, by key. A kind comes twice only when the facts allow no other. */
export function awardsOf(results: GameResult[], deeds: Deed[] = []): Map<string, EveningAward> {
  // Between equal claims, it goes to the guest who is further from the podium.
  const careers = [...careersOf(results)].reverse();
  const claimsTo = (finders: Partial<typeof FEATS & typeof MENTIONS>): EveningAward[][] =>
    Object.entries(finders).map(([kind, find]) =>
      careers
        .flatMap(([key, career]) => {
          const fact: Fact | false | undefined = !isBeneath(kind, career) && find(career);
          return fact ? { ...fact, kind: kind as AwardKind, key } : [];
        })
        .sort((a, b) => (b.count ?? 0) - (a.count ?? 0)),
    );
  const titles = [...new Set(deeds.map(({ title }) => title))];
  const kinds = [
    ...claimsTo(FEATS),
    ...titles.map((title) => deeds.filter((deed) => deed.title === title)),
    ...claimsTo(MENTIONS),
  ];
  const awards = new Map<string, EveningAward>();
  while (awards.size < careers.length) {
    const open = kinds.map((kind) => kind.filter(({ key }) => !awards.has(key)));
    for (const award of oneOfEach(open)) awards.set(award.key, award);
  }
  return awards;
}
