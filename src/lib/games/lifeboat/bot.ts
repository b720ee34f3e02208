import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import { fraction, pickBest, type Random } from '../../engine/random';
import { add, type Color, colorsIn, size, winningCount } from './candies';
import { nextFate, waterLeft } from './proposal';
import type { Proposal, View } from './types';

const SAMPLES = 160;

/** How much of a candy in the water counts as one in the boat at the end. */
const AFLOAT = 0.3;

/** What picking a candy does to its color's expected final count. */
const EFFECT = {
  board: 1 - AFLOAT,
  work: 0.4,
  overboard: -1,
  last: -1,
  rescued: 1 - AFLOAT,
  drowned: -AFLOAT,
};

/** Picks the candy that most often leaves the player's color second over noisy endings. */
export function decide(view: View, proposal: Proposal, seat: Seat, random: Random): Color {
  const isSurvivors = view.phase === 'survivors';
  const water = isSurvivors ? waterLeft(view, proposal) : view.water;
  const boat = add(view.boat, isSurvivors ? proposal.rescued : view.hands.flat());
  const step = (isSurvivors ? nextFate(view, proposal) : view.phase) as keyof typeof EFFECT;
  const candidates = colorsIn(isSurvivors || view.phase === 'board' ? water : view.boat);

  const seats = view.owners.length;
  const expected = view.inPlay.map((color) => boat[color] + water[color] * AFLOAT);
  const own = view.inPlay.findIndex((color) => color === view.owners[seat]);
  // Candies that others and chance will still move, each to a color unknown.
  const unknown =
    view.phase === 'last' ? seats - 1 - view.turns : 2 * seats + Math.ceil(size(water) / 3);
  const endings = range(SAMPLES).map(() => {
    const counts = expected.map((count) => Math.floor(count + fraction(random)));
    for (let candy = 0; candy < unknown; candy++) counts[random(seats)] -= 1;
    return counts;
  });

  const shareOfWins = (color: Color): number => {
    const index = view.inPlay.indexOf(color);
    let wins = 0;
    for (const ending of endings) {
      const counts = [...ending];
      counts[index] += Math.sign(EFFECT[step]);
      const winning = winningCount(counts);
      if (counts[own] === winning) wins += 1 / counts.filter((count) => count === winning).length;
    }
    return (wins / SAMPLES) * Math.abs(EFFECT[step]);
  };
  // Early picks matter little, so they are mostly noise, which hides the color.
  const disguise = 0.002 + (0.06 * size(water)) / (view.rules.draw * seats);
  return pickBest(random, candidates, shareOfWins, disguise);
}
