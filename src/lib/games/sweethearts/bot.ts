import type { Seat } from '../../engine/game';
import { ofType, sum } from '../../engine/lists';
import { pick, pickBest, type Random } from '../../engine/random';
import { answers, debtOf, legalDeclarations, others } from './legal';
import type { Declaration, Event, Move, View, Words } from './types';

/** How much likelier a player is to ask their sweetheart than anyone else. */
const ASKING_EVIDENCE = 2.5;
const RUMOR_EVIDENCE = 2;

interface Hunch extends Words {
  confidence: number;
}

/** Each other player's likeliest crush, from whom they asked and the rumors that `seat` has read. */
export function hunches(view: View, events: Event[], seat: Seat): Hunch[] {
  const weights = view.sweethearts.map((_, lover) =>
    view.sweethearts.map((_, beloved): number => (lover === beloved ? 0 : 1)),
  );
  for (const { declaration } of ofType(events, 'declared')) {
    if (declaration.type === 'dance')
      weights[declaration.player][declaration.partner] *= ASKING_EVIDENCE;
  }
  for (const { author, words } of view.rumors) {
    if (words && author !== seat) weights[words.lover][words.beloved] *= RUMOR_EVIDENCE;
  }
  return others(view, seat).map((lover) => {
    const best = Math.max(...weights[lover]);
    return { lover, beloved: weights[lover].indexOf(best), confidence: best / sum(weights[lover]) };
  });
}

function declare(view: View, events: Event[], seat: Seat, random: Random): Declaration {
  const confidence = Math.max(...hunches(view, events, seat).map((hunch) => hunch.confidence));
  const lateness = view.round / view.rounds;
  const worth = (move: Declaration): number => {
    switch (move.type) {
      case 'dance':
        return move.partner === view.sweethearts[seat] ? 0.85 : 0.3;
      case 'rumor':
        return confidence * 0.7 + lateness * 0.35;
      case 'gossip':
        return view.rumors[move.rumor].words ? -1 : 0.25;
      case 'sit-out':
        return 0;
    }
  };
  const legal = legalDeclarations(view, seat);
  const decoys = ofType(legal, 'dance').filter(({ partner }) => partner !== view.sweethearts[seat]);
  // A decoy only pays while there is time left for rumors.
  if (decoys.length > 0 && lateness < 0.8 && random(5) === 0) return pick(random, decoys);
  return pickBest(random, legal, worth, 0.2);
}

function write(view: View, events: Event[], player: Seat, random: Random): Move {
  const { lover, beloved } = pickBest(
    random,
    hunches(view, events, player),
    (hunch) => hunch.confidence,
    0.15,
  );
  const timesRead = (seat: Seat): number =>
    view.rumors.filter(({ initials }) => initials.includes(seat)).length;
  const holder = pickBest(random, others(view, player), timesRead, 2);
  return { type: 'write', player, lover, beloved, holder };
}

export function decide(view: View, events: Event[], seat: Seat, random: Random): Move {
  if (view.phase === 'declare') return declare(view, events, seat, random);
  if (debtOf(view, seat)?.type === 'rumor') return write(view, events, seat, random);
  return pick(random, answers(view, seat));
}

/** A free reading that a curious computer player takes between rounds, if it takes one. */
export function freeReading(view: View, player: Seat, random: Random): Move[] {
  const rumor = view.rumors.findIndex(
    ({ holder, initials }) => holder === player && !initials.includes(player),
  );
  return rumor >= 0 && random(2) === 0 ? [{ type: 'read', player, rumor }] : [];
}
