import { pick, pickBest, type Random } from '../../src/lib/engine/random';
import { add, type Color, type Pile, winningCount } from '../../src/lib/games/lifeboat/candies';
import { source } from '../../src/lib/games/lifeboat/director';
import { nextFate, pickCandy, proposalOf } from '../../src/lib/games/lifeboat/proposal';
import { roundCount } from '../../src/lib/games/lifeboat/rules';
import type { Lifeboat, View } from '../../src/lib/games/lifeboat/types';
import type { Plan } from './plan.ts';

interface Turn {
  view: View;
  /** The boat with the workers, and anyone rescued so far this round. */
  boat: Pile;
  own: Color;
  rivals: Color[];
  isSaving: boolean;
  most(colors: Color[]): Color;
  fewest(colors: Color[]): Color;
  random: Random;
}

function planOf(want: (turn: Turn) => Color): Plan<Lifeboat> {
  return (snapshot, seat, random) => {
    const { view } = snapshot;
    const proposal = proposalOf(snapshot);
    const isSurvivors = view.phase === 'survivors';
    const step = isSurvivors ? nextFate(view, proposal) : view.phase;
    const boat = add(view.boat, isSurvivors ? proposal.rescued : view.hands.flat());
    const own = view.owners[seat]!;
    const color = want({
      view,
      boat,
      own,
      rivals: view.inPlay.filter((one) => one !== own),
      isSaving: step === 'board' || step === 'work' || step === 'rescued',
      most: (colors) => pickBest(random, colors, (one) => boat[one], 0.5),
      fewest: (colors) => pickBest(random, colors, (one) => -boat[one], 0.5),
      random,
    });
    if (source(snapshot)[color] > 0) return pickCandy(snapshot, seat, color);
  };
}

function plain({ view, boat, own, rivals, isSaving, most, fewest, random }: Turn): Color {
  const counts = view.inPlay.map((color) => boat[color]);
  const second = winningCount(counts);
  if (boat[own] < second) {
    const seconds = rivals.filter((color) => boat[color] === second);
    return isSaving ? own : pick(random, seconds);
  }
  if (isSaving) return most(rivals);
  return boat[own] === second ? fewest(rivals) : own;
}

/** Keeps all the colors level, which hides its own, and plays plainly from the last round. */
function leveler(turn: Turn): Color {
  const { view, isSaving, most, fewest } = turn;
  if (view.round >= roundCount(view.rules.draw)) return plain(turn);
  return isSaving ? fewest(view.inPlay) : most(view.inPlay);
}

/** Builds up the top rival and wears down the next. It saves its own when three or more behind. */
function shadow({ boat, own, rivals, isSaving, most }: Turn): Color {
  const leader = most(rivals);
  if (isSaving) return boat[leader] - boat[own] >= 3 ? own : leader;
  return boat[own] >= boat[leader] ? own : most(rivals.filter((color) => color !== leader));
}

export default { plain: planOf(plain), leveler: planOf(leveler), shadow: planOf(shadow) };
