import type { Seat } from '../../../../engine/game';
import { ranking } from '../../../../engine/lists';
import { totals } from '../../scoring';
import type { View } from '../../types';

/** All the rumors that say the same thing about a player. */
export interface Claim {
  beloved: Seat;
  rumors: number[];
}

/** `claims` are those about `lover` that have been read out, the latest last. */
export type Moment =
  { type: 'lights' | 'all-hearts' } | { type: 'guess' | 'heart'; lover: Seat; claims: Claim[] };

/** In the order in which they were first written, which says nothing of their truth. */
function claimsAbout({ rumors }: View, lover: Seat): Claim[] {
  const claims: Claim[] = [];
  for (const [index, { words }] of rumors.entries()) {
    if (words?.lover !== lover) continue;
    const same = claims.find(({ beloved }) => beloved === words.beloved);
    if (same) same.rumors.push(index);
    else claims.push({ beloved: words.beloved, rumors: [index] });
  }
  return claims;
}

function guesses(view: View, lover: Seat): Moment[] {
  const claims = claimsAbout(view, lover);
  if (claims.length === 0) return [{ type: 'guess', lover, claims }];
  return claims.map((_, index) => ({ type: 'guess', lover, claims: claims.slice(0, index + 1) }));
}

/**
 * Each heart follows the rumors about it. The best scorers come last, in the order of their seats,
 * so that the order names no winner. The last two links of a ring follow from the others, so on a
 * blind date the room guesses at the last three before any of them is shown.
 */
export function revealOrder(view: View, isBlindDate = false): Moment[] {
  const ranked = ranking(totals(view));
  const held = isBlindDate ? 3 : 2;
  const talk = (seat: Seat): number => claimsAbout(view, seat).length;
  const finalists = ranked.slice(0, held).sort((a, b) => a - b);
  const others = ranked.slice(held).sort((a, b) => talk(a) - talk(b) || a - b);
  const turns = [
    ...others.map((seat) => [seat]),
    ...(isBlindDate ? [finalists] : finalists.map((seat) => [seat])),
  ];
  return [
    { type: 'lights' },
    ...turns.flatMap((lovers): Moment[] => [
      ...lovers.flatMap((lover) => guesses(view, lover)),
      ...lovers.map((lover): Moment => ({
        type: 'heart',
        lover,
        claims: claimsAbout(view, lover),
      })),
    ]),
    { type: 'all-hearts' },
  ];
}

/** Whether this heart answers one that has already been shown. */
export function isAnswer(view: View, moments: Moment[], step: number): boolean {
  const now = moments[step];
  if (now.type !== 'heart') return false;
  const beloved = view.sweethearts[now.lover];
  return moments
    .slice(0, step)
    .some(
      (one) =>
        one.type === 'heart' && one.lover === beloved && view.sweethearts[one.lover] === now.lover,
    );
}
