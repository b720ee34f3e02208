import type { Seat } from '../../../engine/game';
import { filled, mean, ofType, range, sum } from '../../../engine/lists';
import { FastRandom, normalized } from '../../../engine/search';
import { others } from '../legal';
import { type Declaration, type Event, SCRAPS, type View } from '../types';
import { RequestTally } from './request-tally';
import { Rings } from './rings';

/** A way to play. */
interface Style {
  /** The share of the game for which they keep away from their sweetheart. */
  hides: number;
  /** After that, how often they ask their sweetheart when they can. */
  directness: number;
  /** How common it is taken to be. */
  prior: number;
}

/** So many players start with a bluff that an early request proves little. */
const BLUFFERS = 0.55;

export const STYLES: Style[] = [
  ...[
    { directness: 0, share: 0.1 },
    { directness: 0.45, share: 0.2 },
    { directness: 0.75, share: 0.3 },
    { directness: 0.96, share: 0.4 },
  ].map(({ directness, share }) => ({ hides: 0, directness, prior: share * (1 - BLUFFERS) })),
  ...[
    { hides: 0.17, share: 0.2 },
    { hides: 0.34, share: 0.25 },
    { hides: 0.5, share: 0.4 },
    { hides: 0.67, share: 0.15 },
  ].flatMap(({ hides, share }) =>
    [0.6, 0.94].map((directness) => ({ hides, directness, prior: (share * BLUFFERS) / 2 })),
  ),
];

/** How keenly a bluffer may court a decoy, and how much less than chance they ask their sweetheart. */
const DECOY = { directness: [0.35, 0.9], slip: 0.4 };
const RING_DRAWS = 200;
const RUMOR_EVIDENCE = 1.5;

export interface Profile {
  /** By seat: the chance that it is their sweetheart. */
  crush: number[];
  /** By sweetheart, the chance of each of `STYLES`. */
  styles: number[][];
  /** What they do when not asking their favorite: a rumor if they can, and failing that, gossip. */
  rumors: number;
  gossips: number;
  /** The chance that they read a rumor that they are handed. */
  curiosity: number;
}

export interface Beliefs {
  profiles: Profile[];
  tally: RequestTally;
  /** By rumor: what its author had to go on. */
  tallyThen: RequestTally[];
  /** By seat. */
  turns: Turn[][];
  /** On a blind date, for those who were there at the start. */
  rings?: Rings;
}

/** A declaration, with what else was open to its player. */
interface Turn {
  round: number;
  declaration: Declaration;
  free: Seat[];
  hasScrap: boolean;
  hasGossip: boolean;
}

function isAsking({ declaration }: Turn, partner: Seat): boolean {
  return declaration.type === 'dance' && declaration.partner === partner;
}

/** How much better than chance some turns are explained by a wish to dance with `partner`. */
function fit(turns: Turn[], partner: Seat, direct: number): number {
  let ratio = 1;
  for (const turn of turns) {
    if (!turn.free.includes(partner)) continue;
    const byChance = 0.6 / turn.free.length;
    ratio *= 1 - direct + (isAsking(turn, partner) ? direct / byChance : 0);
  }
  return ratio;
}

/** By sweetheart: how much better than chance some turns are explained by a bluff. */
function bluffFits(view: View, lover: Seat, turns: Turn[]): number[] {
  const partners = others(view, lover);
  const fits = view.sweethearts.map((_, decoy) =>
    mean(DECOY.directness.map((direct) => fit(turns, decoy, direct))),
  );
  return view.sweethearts.map((_, beloved) => {
    const slips = turns.filter((turn) => isAsking(turn, beloved) && turn.free.length > 1).length;
    const decoys = partners.filter((seat) => seat !== beloved);
    return mean(decoys.map((decoy) => fits[decoy])) * DECOY.slip ** slips;
  });
}

/** By sweetheart and style: how well that would explain a player's turns. */
function crushesOf(view: View, lover: Seat, turns: Turn[], latecomers: Seat[]): number[][] {
  const splits = new Map(
    [...new Set(STYLES.map(({ hides }) => hides))].map((hides) => {
      const early = turns.filter(({ round }) => round <= hides * view.rounds);
      return [hides, { fits: bluffFits(view, lover, early), late: turns.slice(early.length) }];
    }),
  );

  return view.sweethearts.map((_, beloved) => {
    const known = view.sweethearts[lover];
    const wasThere = beloved < lover || !latecomers.includes(beloved);
    if (known === null ? beloved === lover || !wasThere : beloved !== known)
      return STYLES.map(() => 0);
    const isRumored = view.rumors.some(
      ({ author, words }) =>
        words?.lover === lover && words.beloved === beloved && view.sweethearts[author] === null,
    );
    return STYLES.map(({ hides, directness, prior }) => {
      const { fits, late } = splits.get(hides)!;
      return (
        prior * fits[beloved] * fit(late, beloved, directness) * (isRumored ? RUMOR_EVIDENCE : 1)
      );
    });
  });
}

/** A rate seen in a few tries, drawn toward what is usual. */
function rate<Try>(tries: Try[], isHit: (one: Try) => boolean, usual: number): number {
  return (tries.filter(isHit).length + 2 * usual) / (tries.length + 2);
}

/** What one seat can tell of everyone, from what they have done in the open. */
export function beliefsOf(view: View, events: Event[]): Beliefs {
  const seats = view.sweethearts.length;
  const latecomers = ofType(events, 'joined').map(({ player }) => player);
  const tally = new RequestTally(seats);
  const tallyThen: RequestTally[] = [];
  const turns = range(seats).map((): Turn[] => []);
  const written = filled(seats, 0);
  let present = seats - latecomers.length;
  let round = 0;
  let free = range(present);

  for (const event of events) {
    if (event.type === 'round') [round, free] = [event.round, range(present)];
    else if (event.type === 'joined') free = range(++present);
    else if (event.type === 'dance') free = free.filter((seat) => !event.pair.includes(seat));
    else if (event.type === 'wrote') {
      written[event.player] += 1;
      tallyThen.push(new RequestTally(seats).copy(tally));
    } else if (event.type === 'declared') {
      const { declaration } = event;
      const { player } = declaration;
      turns[player].push({
        round,
        declaration,
        free: free.filter((seat) => seat !== player),
        hasScrap: written[player] < SCRAPS,
        hasGossip: tallyThen.length > written[player],
      });
      if (declaration.type === 'dance')
        tally.note(
          player,
          declaration.partner,
          round / view.rounds,
          free.includes(tally.lately[player]),
        );
    }
  }

  const profiles = range(seats).map((seat): Profile => {
    const weights = crushesOf(view, seat, turns[seat], latecomers);
    const idle = turns[seat].filter(
      ({ declaration: one }) => one.type !== 'dance' || one.partner !== tally.favorite[seat],
    );
    return {
      crush: normalized(weights.map(sum)),
      styles: weights.map(normalized),
      rumors: rate(
        idle.filter(({ hasScrap }) => hasScrap),
        ({ declaration }) => declaration.type === 'rumor',
        0.6,
      ),
      gossips: rate(
        idle.filter(({ hasGossip, declaration }) => hasGossip && declaration.type !== 'rumor'),
        ({ declaration }) => declaration.type === 'gossip',
        0.5,
      ),
      curiosity: rate(
        view.rumors.filter(({ holder }) => holder === seat),
        ({ initials }) => initials.includes(seat),
        0.4,
      ),
    };
  });
  return { profiles, tally, tallyThen, turns };
}

/** The same on a blind date, where those who were there at the start make one ring. */
export function withRing(beliefs: Beliefs, view: View, events: Event[], seat: Seat): Beliefs {
  const starters = view.sweethearts.length - ofType(events, 'joined').length;
  const rings = new Rings(
    beliefs.profiles.slice(0, starters).map(({ crush }) => crush),
    seat < starters ? { lover: seat, beloved: view.sweethearts[seat]! } : undefined,
  );
  const chances = rings.chances(RING_DRAWS, new FastRandom());
  const profiles = beliefs.profiles.map((profile, lover) =>
    lover < starters
      ? { ...profile, crush: profile.crush.map((_, beloved) => chances[lover][beloved] ?? 0) }
      : profile,
  );
  return { ...beliefs, profiles, rings };
}
