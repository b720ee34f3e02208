import type { Snapshot } from '../../../../engine/director';
import type { Seat } from '../../../../engine/game';
import type { Cue } from '../../../../runner/match';
import { add, type Color, EMPTY_PILE, type Pile, take, winningColors } from '../../candies';
import { nextFate, proposalOf, speakersOf, waterLeft } from '../../proposal';
import { isAtLand } from '../../rules';
import type { Lifeboat, Misfortune } from '../../types';
import type { Places } from './flights';

/** All that the sea shows. Play, the replay and the opening each make one. */
export interface Board {
  colors: Color[];
  boat: Pile;
  water: Pile;
  eaten: Pile;
  drowned: Pile;
  /** By seat: the workers, or when misfortune has `struck`, what each player lost to it. */
  hands: Color[][];
  owners?: (Color | null)[];
  first: Seat | null;
  turn?: Seat | null;
  /** Who ate the last candy. */
  eater?: Seat;
  /** Those in the boat that are only in the plan so far. */
  planned?: Pile;
  objectors?: Seat[];
  /** The color that the room is guessing at. */
  asked?: Color;
  /** Where the next candy is picked. */
  source?: 'boat' | 'water';
  moment?: 'wreck' | 'boarding' | 'storm' | 'struck' | 'land';
}

/** The colors that would win now, none while all are level. Workers count, as they climb back in. */
export function secondPlace(colors: Color[], boat: Pile, workers: Color[] = []): Color[] {
  const second = winningColors(colors, add(boat, workers));
  return second.length < colors.length ? second : [];
}

/** By the counts alone: who would win a tie depends on the owners, so every tied color has a crown. */
export function crowned({ colors, boat, hands, moment, asked }: Board): Color[] {
  if (asked) return [];
  // Zero is a count, but a crown on every color that has yet to board would tell nothing.
  return secondPlace(colors, boat, moment === 'struck' ? [] : hands.flat()).filter(
    (color) => moment !== 'boarding' || boat[color] > 0,
  );
}

/** The misfortune that the table is being shown. */
export function lossOf({ events }: Snapshot<Lifeboat>, cue?: Cue<Lifeboat>): Misfortune | null {
  const latest = events.at(-1);
  return cue?.kind === 'pause' && latest?.type === 'misfortune' ? latest : null;
}

/** By seat. Turns begin at the round's first player. */
export function lossesBySeat({ colors, first }: Misfortune): Color[] {
  return colors.map((_, seat) => colors.at(seat - first)!);
}

export function boardOf(snapshot: Snapshot<Lifeboat>, cue?: Cue<Lifeboat>): Board {
  const { view, waiting } = snapshot;
  const { inPlay: colors, boat, water, eaten, drowned, hands, owners, first, phase } = view;
  const latest = snapshot.events.at(-1);
  const eater = latest && 'player' in latest ? latest.player : undefined;
  const board = { colors, boat, water, eaten, drowned, hands, owners, first, eater };

  const loss = lossOf(snapshot, cue);
  if (loss)
    return {
      ...board,
      eaten: take(eaten, loss.colors),
      hands: lossesBySeat(loss).map((color) => [color]),
      first: loss.first,
      moment: 'struck',
    };

  const isOpen = cue?.kind === 'table' && waiting.kind === 'open';
  const turn = cue && 'seat' in cue && waiting.kind === 'open' ? cue.seat : null;
  const place = phase === 'board' || phase === 'survivors' ? 'water' : 'boat';
  const inPlay: Board = { ...board, turn, source: isOpen ? place : undefined };
  if (isAtLand(phase)) return { ...inPlay, moment: 'land' };
  if (phase === 'board') return { ...inPlay, moment: 'boarding' };
  if (phase === 'misfortune') return { ...inPlay, moment: cue && 'storm' };
  if (phase !== 'survivors') return inPlay;

  // A proposal shows as if it had happened, so that the table sees what it is agreeing to.
  const proposal = proposalOf(snapshot);
  const proposed: Board = {
    ...inPlay,
    water: waterLeft(view, proposal),
    boat: add(boat, proposal.rescued),
    drowned: add(drowned, proposal.drowned),
  };
  if (proposal.inTurns || !isOpen) return proposed;
  const [proposer, ...others] = speakersOf(snapshot);
  const isWhole = !nextFate(view, proposal);
  return {
    ...proposed,
    turn: proposer,
    planned: add(EMPTY_PILE, proposal.rescued),
    objectors: isWhole && !proposal.isChallenged ? others : [],
    source: isWhole ? undefined : 'water',
  };
}

export function placesOf({ boat, water, eaten, drowned, hands }: Board): Places {
  const held = hands.map((hand, seat) => [`hand-${seat}`, add(EMPTY_PILE, hand)]);
  return { ...Object.fromEntries(held), water, boat, eaten, drowned };
}
