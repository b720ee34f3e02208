import type { Action, Snapshot } from '../../../engine/director';
import type { Seat } from '../../../engine/game';
import { ofType, range, ranking } from '../../../engine/lists';
import { pick, pickBest, type Random } from '../../../engine/random';
import { bestOption } from '../../../engine/search';
import { decide } from '../bot';
import { debtOf, legalDeclarations, others } from '../legal';
import type { Declaration, Event, Move, Sweethearts, View } from '../types';
import { Simulation } from './simulation';
import { type Beliefs, beliefsOf, withRing } from './beliefs';

/** Imagined turns a decision, over all its playouts. */
const BUDGET = 60_000;
const PLAYOUTS = { least: 120, most: 2000 };

/** At a big table, only this many of a kind of option are played out. */
const SHORTLIST = 3;

/** One early turn in so many, it asks a decoy unless that costs more than `price` of a win. */
const BLUFF = { oneIn: 4, price: 0.02 };

/** In the first half of a game, a rumor must be better by this much of a win than keeping the scrap. */
const THRIFT = 0.01;

function playoutsFor({ sweethearts, rounds, round }: View): number {
  const turnsLeft = sweethearts.length * (rounds - round + 1);
  return Math.max(PLAYOUTS.least, Math.min(PLAYOUTS.most, BUDGET / turnsLeft));
}

function best<Item>(items: Item[], count: number, valueOf: (item: Item) => number): Item[] {
  return ranking(items.map(valueOf))
    .slice(0, count)
    .map((index) => items[index]);
}

type Options = Sweethearts['options'];

function beliefsAt(view: View, events: Event[], seat: Seat, options?: Options): Beliefs {
  const beliefs = beliefsOf(view, events);
  return options?.blindDate ? withRing(beliefs, view, events, seat) : beliefs;
}

/** By seat: dances with their likely sweetheart, and likely admirers. */
function threats({ dances }: View, { profiles }: Beliefs): number[] {
  const points = profiles.map(() => 0);
  for (const [one, other] of dances) {
    points[one] += profiles[one].crush[other];
    points[other] += profiles[other].crush[one];
  }
  for (const { crush } of profiles) crush.forEach((chance, seat) => (points[seat] += chance));
  return points;
}

/** A number of one's own is never worse than a shared one, so it avoids the table's favorites. */
function pickNumber(events: Event[], player: Seat, random: Random): Move {
  const seen = ofType(events, 'numbers')
    .slice(-6)
    .flatMap(({ numbers }) => numbers.filter((_, seat) => seat !== player));
  const rarity = (number: number): number => -seen.filter((one) => one === number).length;
  // Plenty of noise, or computer players would all crowd onto the same rare number.
  return {
    type: 'number',
    player,
    number: pickBest(random, range(10, 1), rarity, 4 + seen.length / 8),
  };
}

function declare(view: View, events: Event[], seat: Seat, random: Random, table?: Options): Move {
  const beliefs = beliefsAt(view, events, seat, table);
  const threat = threats(view, beliefs);
  const sweetheart = view.sweethearts[seat];
  const legal = legalDeclarations(view, seat);
  const requests = ofType(legal, 'dance');
  const decoys = requests.filter(({ partner }) => partner !== sweetheart);
  // Sticking to one decoy makes a false trail that someone might write about.
  const decoy =
    decoys.length > 0 &&
    pickBest(random, decoys, ({ partner }) => beliefs.tally.timesAsked(seat, partner), 0.9);
  const isEarly = view.round * 2 <= view.rounds;
  const isBluffing = isEarly && random(BLUFF.oneIn) === 0;
  const habit = (move: Declaration): number => {
    if (move.type === 'rumor') return isEarly ? -THRIFT : 0;
    return isBluffing && move === decoy ? BLUFF.price : 0;
  };
  const harmless = ({ rumor }: { rumor: number }): number => {
    const { author, initials } = view.rumors[rumor];
    return initials.includes(seat) ? 0 : -1 - threat[author];
  };
  const options = new Set<Declaration>([
    ...requests.filter((request) => request.partner === sweetheart || request === decoy),
    ...best(decoys, SHORTLIST, ({ partner }) => threat[partner]),
    ...best(ofType(legal, 'gossip'), 1, harmless),
    ...ofType(legal, 'rumor'),
    ...ofType(legal, 'sit-out'),
  ]);

  const simulation = new Simulation(view, beliefs, seat);
  return bestOption(
    {
      options: [...options],
      playouts: playoutsFor(view),
      imagine: (rng) => simulation.imagine(rng),
      play: (move, rng) => simulation.afterDeclaring(move, rng),
      leaning: (move) => (habit(move) * 4) / view.sweethearts.length,
    },
    random,
  );
}

export function write(
  view: View,
  events: Event[],
  player: Seat,
  random: Random,
  table?: Options,
): Move {
  const beliefs = beliefsAt(view, events, player, table);
  const { profiles } = beliefs;
  const threat = threats(view, beliefs);
  const rivals = others(view, player);
  const holder = pickBest(random, rivals, (seat) => profiles[seat].curiosity, 0.1);
  const options = best(rivals, 2 * SHORTLIST, (seat) => threat[seat]).map((lover) => {
    const { crush } = profiles[lover];
    const likeliest = others(view, lover).filter((seat) => crush[seat] === Math.max(...crush));
    return { lover, beloved: pick(random, likeliest) };
  });

  const simulation = new Simulation(view, beliefs, player);
  const words = bestOption(
    {
      options,
      playouts: playoutsFor(view),
      imagine: (rng) => simulation.imagine(rng),
      play: (option, rng) => simulation.afterWriting(option, holder, rng),
    },
    random,
  );
  return { type: 'write', player, ...words, holder };
}

/** Only a declaration and a rumor's words are played out. */
export function isQuick({ view }: Snapshot<Sweethearts>, seat: Seat): boolean {
  return (
    view.phase === 'number' || (view.phase !== 'declare' && debtOf(view, seat)?.type !== 'rumor')
  );
}

/** It takes no free readings, since each may pay the rumor's author. */
export default function decideSharply(
  snapshot: Snapshot<Sweethearts>,
  seat: Seat,
  random: Random,
): Action<Sweethearts> {
  const { view, events, options } = snapshot;
  if (view.phase === 'number') return { moves: [pickNumber(events, seat, random)] };
  if (isQuick(snapshot, seat)) return { moves: [decide(view, events, seat, random)] };
  const think = view.phase === 'declare' ? declare : write;
  return { moves: [think(view, events, seat, random, options)] };
}
