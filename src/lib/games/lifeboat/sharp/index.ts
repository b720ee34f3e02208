import type { Action, Snapshot } from '../../../engine/director';
import type { Seat } from '../../../engine/game';
import { range, sum } from '../../../engine/lists';
import { fraction, pick, pickBest, type Random } from '../../../engine/random';
import { bestOption, normalized } from '../../../engine/search';
import { add, type Color, EMPTY_PILE, size } from '../candies';
import { nextFate, pickCandy, proposalOf, waterLeft } from '../proposal';
import { hasTieBreak } from '../tie-break';
import type { Event, Lifeboat, Proposal, View } from '../types';
import { BOARD, countsOf, DROWN, LAST, COLORS_IN, OVERBOARD, Piles, RESCUE, WORK } from './piles';
import { careful, OWN_STYLE, STYLES } from './styles';
import { likelyDeals, weighPicks } from './beliefs';
import { type StartingPoint, Simulation } from './simulation';

/** Imagined picks a decision, over all its playouts. */
const BUDGET = 40_000;
const MOST_PLAYOUTS = 1200;

/** With more than this many candies a player in the water, playouts tell too little to pay. */
const FAR_FROM_LAND = 9;
const BLUFFING = 0.5;

/** How much better another pick must look before it gives up the careful one. */
const HABIT = 0.015;

export function startingPointOf(view: View, proposal: Proposal): StartingPoint {
  const steps: Record<string, number> = { board: BOARD, work: WORK, overboard: OVERBOARD };
  const isSurvivors = view.phase === 'survivors';
  const fate = nextFate(view, proposal) === 'rescued' ? RESCUE : DROWN;
  const boat = add(view.boat, isSurvivors ? proposal.rescued : view.hands.flat());
  const water = isSurvivors ? waterLeft(view, proposal) : view.water;
  return {
    piles: new Piles(countsOf(view, water), countsOf(view, boat), countsOf(view, view.boat)),
    step: isSurvivors ? fate : (steps[view.phase] ?? LAST),
    turns: isSurvivors ? proposal.rescued.length + proposal.drowned.length : view.turns,
    first: view.first,
    afloat: size(view.water),
    drawn: view.rules.draw * view.inPlay.length,
    blindWorkers: view.rules.blindWorkers,
    tieBreak: hasTieBreak(view.rules),
    meals: view.meals.map((meals) => countsOf(view, add(EMPTY_PILE, meals))),
  };
}

/** Works out who owns which color and how they play, then plays the voyage out after each pick. */
export function pickColor(
  view: View,
  events: Event[],
  proposal: Proposal,
  seat: Seat,
  random: Random,
): Color {
  const { inPlay } = view;
  const seats = inPlay.length;
  const own = inPlay.findIndex((color) => color === view.owners[seat]);
  const start = startingPointOf(view, proposal);
  const { piles, step, afloat } = start;
  const there = piles.available(step);
  const picksOf = (color: number): number[] =>
    COLORS_IN[careful(piles, color, step, there) || there];
  const evidence = weighPicks(view, events);

  if (afloat > FAR_FROM_LAND * seats) {
    // It plays some picks as the owner of the wrong color that it already looks most like.
    const wrong = range(seats).filter((color) => color !== own);
    const looks = normalized(evidence[seat].map(sum));
    const decoy = pickBest(random, wrong, (color) => looks[color], 0.05);
    return inPlay[pick(random, picksOf(fraction(random) < BLUFFING ? decoy : own))];
  }

  const { deals, odds } = likelyDeals(view, evidence);
  const styleOdds = evidence.map((byColor) => byColor.map(normalized));
  const simulation = new Simulation(start);
  const usual = picksOf(own);
  const picksLeft = (7 / 3) * afloat + seats;
  const color = bestOption(
    {
      options: COLORS_IN[there],
      playouts: Math.min(MOST_PLAYOUTS, BUDGET / picksLeft),
      imagine(rng) {
        simulation.owners = deals[rng.among(odds)];
        for (let other = 0; other < seats; other++)
          simulation.styles[other] = STYLES[rng.among(styleOdds[other][simulation.owners[other]])];
        simulation.styles[seat] = OWN_STYLE;
      },
      play: (option, rng) => simulation.play(seat, option, rng),
      leaning: (option) => (usual.includes(option) ? HABIT : 0),
    },
    random,
  );
  return inPlay[color];
}

export default function decideSharply(
  snapshot: Snapshot<Lifeboat>,
  seat: Seat,
  random: Random,
): Action<Lifeboat> {
  const { view, events } = snapshot;
  return pickCandy(snapshot, seat, pickColor(view, events, proposalOf(snapshot), seat, random));
}
