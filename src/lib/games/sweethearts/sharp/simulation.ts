import type { Seat } from '../../../engine/game';
import { filled, range } from '../../../engine/lists';
import type { FastRandom } from '../../../engine/search';
import { isWaiting } from '../legal';
import { type Declaration, type Move, SCRAPS, type View, type Words } from '../types';
import { RequestTally } from './request-tally';
import { type Beliefs, STYLES } from './beliefs';

/** An imagined action is the seat asked to dance, or one of these. Gossip counts down by rumor. */
const [SIT_OUT, RUMOR, GOSSIP] = [-1, -2, -3];

function actionOf(move: Declaration): number {
  if (move.type === 'dance') return move.partner;
  if (move.type === 'gossip') return GOSSIP - move.rumor;
  return move.type === 'rumor' ? RUMOR : SIT_OUT;
}

function declarationOf(player: Seat, action: number): Declaration {
  if (action >= 0) return { type: 'dance', player, partner: action };
  if (action <= GOSSIP) return { type: 'gossip', player, rumor: GOSSIP - action };
  return { type: action === RUMOR ? 'rumor' : 'sit-out', player };
}

/** How far authors stray from the keenest asker, in requests. */
const NOISES = [1, 4, 10];

/** The share of authors who go by late requests, and not by all of them. */
const WARY = 0.5;

/** How often a rival who is bluffing asks their decoy. */
const DECOY_DIRECTNESS = 0.6;

/** The share of the game for which the thinker means to keep its scraps. */
const PATIENCE = 0.5;

/** The points, scraps and rumors of an imagined game. They change in place. */
class Ledger {
  readonly points: Float64Array;
  readonly scraps: Int16Array;
  /** By seat: dances with their sweetheart, less the rumors about them that the thinker wrote. */
  readonly apparent: Float64Array;
  /** By rumor. `readers` has a bit for each seat, and all of them if the rumor is false. */
  readonly authors: Int16Array;
  readonly readers: Int32Array;
  rumors = 0;

  constructor(seats: number) {
    this.points = new Float64Array(seats);
    this.scraps = new Int16Array(seats);
    this.apparent = new Float64Array(seats);
    this.authors = new Int16Array(seats * SCRAPS);
    this.readers = new Int32Array(seats * SCRAPS);
  }

  copy(from: Ledger): void {
    this.points.set(from.points);
    this.scraps.set(from.scraps);
    this.apparent.set(from.apparent);
    this.authors.set(from.authors);
    this.readers.set(from.readers);
    this.rumors = from.rumors;
  }

  read(reader: Seat, rumor: number): void {
    if (this.readers[rumor] & (1 << reader)) return;
    this.readers[rumor] |= 1 << reader;
    this.points[this.authors[rumor]] += 0.5;
  }
}

/**
 * Plays the rest of a dance on a mutable copy of the rules, since `apply` is too slow for thousands
 * of games. After the roll in hand nobody shares a number, so players act in a random order.
 * A change to the rules belongs here too: `tests/sharp-sweethearts.test.js` compares the two.
 */
export class Simulation {
  /** Hears each move before it is made, so that a test can put it to the real rules. */
  onMove?: (move: Move) => void;
  readonly ledger: Ledger;
  readonly #view: View;
  readonly #beliefs: Beliefs;
  readonly #self: Seat;
  readonly #seats: number;
  readonly #sweethearts: number[];
  readonly #directness: number[];
  /** By seat: the round up to which they bluff, and with whom. */
  readonly #hidesUntil: number[];
  readonly #decoys: Seat[];
  readonly #noises: number[];
  readonly #isWary: boolean[];
  /** By pair of seats: their dances so far. */
  readonly #danced: number[];
  readonly #start: Ledger;
  readonly #tally: RequestTally;
  readonly #order: Seat[];
  readonly #declared: number[];
  /** Sets of seats, with a bit for each. */
  readonly #freeAtStart: number;
  readonly #waitingAtStart: number;
  #free = 0;

  constructor(view: View, beliefs: Beliefs, self: Seat) {
    const seats = view.sweethearts.length;
    const setOf = (test: (seat: Seat) => boolean): number =>
      range(seats).reduce((set, seat) => (test(seat) ? set | (1 << seat) : set), 0);
    this.#view = view;
    this.#beliefs = beliefs;
    this.#self = self;
    this.#seats = seats;
    this.#sweethearts = filled(seats, 0);
    this.#directness = filled(seats, 0.5);
    this.#hidesUntil = filled(seats, 0);
    this.#decoys = filled(seats, 0);
    this.#noises = filled(seats, 1);
    this.#isWary = filled(seats, false);
    this.#danced = filled(seats * seats, 0);
    for (const [one, other] of view.dances) {
      this.#danced[one * seats + other] += 1;
      this.#danced[other * seats + one] += 1;
    }
    this.#start = new Ledger(seats);
    this.ledger = new Ledger(seats);
    this.#tally = new RequestTally(seats);
    this.#order = range(seats);
    this.#declared = filled(seats, SIT_OUT);
    this.#freeAtStart = setOf((seat) => view.floor.partners[seat] === null);
    this.#waitingAtStart = setOf((seat) => isWaiting(view, seat) && !view.floor.up.includes(seat));
  }

  /** Guesses everyone's sweetheart and ways, and the words of the rumors that it has not read. */
  imagine(rng: FastRandom): void {
    const { profiles, tally, tallyThen, rings } = this.#beliefs;
    const start = this.#start;
    start.points.fill(0);
    start.scraps.fill(SCRAPS);
    start.rumors = 0;
    for (let seat = 0; seat < this.#seats; seat++)
      this.#sweethearts[seat] = rng.among(profiles[seat].crush);
    rings?.draw(this.#sweethearts, rng);
    for (let seat = 0; seat < this.#seats; seat++) {
      const sweetheart = this.#sweethearts[seat];
      const { hides, directness } = STYLES[rng.among(profiles[seat].styles[sweetheart])];
      this.#directness[seat] = directness;
      this.#hidesUntil[seat] = hides * this.#view.rounds;
      let decoy = tally.favorite[seat];
      while (decoy < 0 || decoy === sweetheart) decoy = this.#anyoneBut(seat, rng);
      this.#decoys[seat] = decoy;
      this.#isWary[seat] = rng.fraction() < WARY;
      this.#noises[seat] = NOISES[rng.below(NOISES.length)];
      start.points[seat] += this.#danced[seat * this.#seats + sweetheart];
      start.points[sweetheart] += 1;
    }
    start.apparent.set(start.points);
    for (const { author, initials, words } of this.#view.rumors) {
      const rumor = start.rumors;
      this.#write(start, author, words ?? this.#wordsOfRival(author, tallyThen[rumor], rng));
      for (const reader of initials) start.read(reader, rumor);
    }
  }

  /** How well the dance goes after declaring `move`, while any who share the number declare theirs. */
  afterDeclaring(move: Declaration, rng: FastRandom): number {
    const { round, floor } = this.#view;
    const declared = this.#declared;
    this.#restart();
    const own = actionOf(move);
    for (const seat of floor.up)
      declared[seat] = seat === this.#self ? own : this.#chooseAsRival(seat, round, rng);
    // Taking the requests in a random order is as good as a roll-off.
    const order = this.#shuffled(floor.up.length, rng);
    for (let turn = 0; turn < floor.up.length; turn++) {
      const seat = floor.up[order[turn]];
      this.onMove?.(declarationOf(seat, declared[seat]));
      if (declared[seat] >= 0) this.#ask(seat, declared[seat], round);
    }
    for (const seat of floor.up)
      if (declared[seat] < 0 && this.#isFree(seat)) this.#act(seat, declared[seat], round, rng);
    return this.#playOn(rng);
  }

  afterWriting(words: Words, holder: Seat, rng: FastRandom): number {
    this.#restart();
    this.#send(this.#self, words, holder, rng);
    for (const owed of this.#view.declarations)
      if (owed.player !== this.#self) this.#act(owed.player, actionOf(owed), this.#view.round, rng);
    return this.#playOn(rng);
  }

  #restart(): void {
    this.ledger.copy(this.#start);
    this.#tally.copy(this.#beliefs.tally);
    this.#free = this.#freeAtStart;
  }

  #playOn(rng: FastRandom): number {
    const { round: now, rounds } = this.#view;
    const seats = this.#seats;
    for (let round = now; round <= rounds; round++) {
      const waiting = round === now ? this.#waitingAtStart : -1;
      if (round > now) this.#free = (1 << seats) - 1;
      rng.jumpTo(round * 32 + 16);
      const order = this.#shuffled(seats, rng);
      for (let turn = 0; turn < seats; turn++) {
        const seat = order[turn];
        if (!(waiting & this.#free & (1 << seat))) continue;
        rng.jumpTo(round * 32 + seat);
        const action =
          seat === this.#self ? this.#chooseOwn(round, rng) : this.#chooseAsRival(seat, round, rng);
        this.onMove?.(declarationOf(seat, action));
        this.#act(seat, action, round, rng);
      }
    }
    // A near miss counts for something, which steadies the comparison of a few hundred playouts.
    const { points } = this.ledger;
    const blur = 0.3 + 0.04 * (rounds - now);
    let field = 0;
    for (let seat = 0; seat < seats; seat++)
      field += Math.exp((points[seat] - points[this.#self]) / blur);
    return 1 / field;
  }

  #shuffled(count: number, rng: FastRandom): number[] {
    const order = this.#order;
    for (let index = 0; index < count; index++) {
      const place = rng.below(index + 1);
      order[index] = order[place];
      order[place] = index;
    }
    return order;
  }

  #isFree(seat: Seat): boolean {
    return (this.#free & (1 << seat)) !== 0;
  }

  #chooseAsRival(seat: Seat, round: number, rng: FastRandom): number {
    const { rumors, gossips } = this.#beliefs.profiles[seat];
    const isHiding = round <= this.#hidesUntil[seat];
    const courted = isHiding ? this.#decoys[seat] : this.#sweethearts[seat];
    const directness = isHiding ? DECOY_DIRECTNESS : this.#directness[seat];
    if (rng.fraction() < directness && this.#isFree(courted)) return courted;
    if (rng.fraction() < rumors * Math.min(1, round / 3) && this.ledger.scraps[seat] > 0)
      return RUMOR;
    const gossip = rng.fraction() < gossips ? this.#anyGossip(seat, rng) : SIT_OUT;
    if (gossip !== SIT_OUT) return gossip;
    const partner = this.#anyPartner(seat, rng);
    return partner === SIT_OUT ? this.#anyGossip(seat, rng) : partner;
  }

  #anyGossip(seat: Seat, rng: FastRandom): number {
    const { rumors, authors } = this.ledger;
    const from = rng.below(rumors);
    for (let step = 0; step < rumors; step++) {
      const rumor = (from + step) % rumors;
      if (authors[rumor] !== seat) return GOSSIP - rumor;
    }
    return SIT_OUT;
  }

  #anyPartner(seat: Seat, rng: FastRandom): number {
    const from = rng.below(this.#seats - 1);
    for (let step = 0; step < this.#seats - 1; step++) {
      const partner = (seat + 1 + ((from + step) % (this.#seats - 1))) % this.#seats;
      if (this.#isFree(partner)) return partner;
    }
    return SIT_OUT;
  }

  /** Its sweetheart, else a rumor, else a dance that keeps the likeliest winner from theirs. */
  #chooseOwn(round: number, rng: FastRandom): number {
    const self = this.#self;
    if (this.#isFree(this.#sweethearts[self])) return this.#sweethearts[self];
    if (this.ledger.scraps[self] > 0 && round > PATIENCE * this.#view.rounds) return RUMOR;
    const favorite = this.#tally.lately;
    const { apparent } = this.ledger;
    let target = -1;
    for (let seat = 0; seat < this.#seats; seat++) {
      if (seat === self || !this.#isFree(seat) || favorite[seat] === self) continue;
      if (favorite[seat] < 0 || !this.#isFree(favorite[seat])) continue;
      if (target < 0 || apparent[seat] > apparent[target]) target = seat;
    }
    return target < 0 ? this.#anyPartner(self, rng) : target;
  }

  #act(seat: Seat, action: number, round: number, rng: FastRandom): void {
    if (action >= 0) this.#ask(seat, action, round);
    else if (action <= GOSSIP) this.#read(seat, GOSSIP - action);
    else if (action === RUMOR) {
      const words =
        seat === this.#self ? this.#ownWords(round) : this.#wordsOfRival(seat, this.#tally, rng);
      this.#send(seat, words, this.#anyoneBut(seat, rng), rng);
    }
  }

  #ask(seat: Seat, partner: Seat, round: number): void {
    const tally = this.#tally;
    tally.note(seat, partner, round / this.#view.rounds, this.#isFree(tally.lately[seat]));
    if (!this.#isFree(seat) || !this.#isFree(partner)) return;
    this.#free &= ~((1 << seat) | (1 << partner));
    if (this.#sweethearts[seat] === partner) this.#score(seat);
    if (this.#sweethearts[partner] === seat) this.#score(partner);
  }

  #score(seat: Seat): void {
    this.ledger.points[seat] += 1;
    this.ledger.apparent[seat] += 1;
  }

  #anyoneBut(seat: Seat, rng: FastRandom): Seat {
    return (seat + 1 + rng.below(this.#seats - 1)) % this.#seats;
  }

  #send(author: Seat, words: Words, holder: Seat, rng: FastRandom): void {
    this.onMove?.({ type: 'write', player: author, ...words, holder });
    this.#write(this.ledger, author, words);
    if (holder !== this.#self && rng.fraction() < this.#beliefs.profiles[holder].curiosity)
      this.#read(holder, this.ledger.rumors - 1);
  }

  #read(player: Seat, rumor: number): void {
    this.onMove?.({ type: 'read', player, rumor });
    this.ledger.read(player, rumor);
  }

  /** About whoever seems to be ahead, and only by what the table has seen of them. */
  #ownWords(round: number): Words {
    const favorite = this.#tally.lately;
    const { apparent } = this.ledger;
    const toCome = (this.#view.rounds - round) / 4;
    let lover = 0;
    let most = -Infinity;
    for (let seat = 0; seat < this.#seats; seat++) {
      const isMutual = favorite[seat] >= 0 && favorite[favorite[seat]] === seat;
      const threat = apparent[seat] + (isMutual ? toCome : 0);
      if (seat === this.#self || threat <= most) continue;
      lover = seat;
      most = threat;
    }
    if (favorite[lover] >= 0) return { lover, beloved: favorite[lover] };
    // A blind guess is taken to miss, or it would spend its scraps before anyone has danced.
    const next = (lover + 1) % this.#seats;
    return { lover, beloved: next === this.#sweethearts[lover] ? (next + 1) % this.#seats : next };
  }

  #wordsOfRival(author: Seat, tally: RequestTally, rng: FastRandom): Words {
    const isAimless = this.#directness[author] === 0;
    const lover = tally.likelyLover(author, isAimless ? 1000 : this.#noises[author], rng);
    const anyone = this.#anyoneBut(lover, rng);
    const favorite = this.#isWary[author] ? tally.lately[lover] : tally.favorite[lover];
    return { lover, beloved: isAimless || favorite < 0 ? anyone : favorite };
  }

  #write(ledger: Ledger, author: Seat, { lover, beloved }: Words): void {
    const isTrue = this.#sweethearts[lover] === beloved;
    ledger.scraps[author] -= 1;
    ledger.authors[ledger.rumors] = author;
    ledger.readers[ledger.rumors++] = isTrue ? 0 : -1;
    if (!isTrue) return;
    ledger.points[lover] -= 1;
    if (author === this.#self) ledger.apparent[lover] -= 1;
  }
}
