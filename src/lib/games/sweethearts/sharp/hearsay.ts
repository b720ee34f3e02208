import type { Seat } from '../../../engine/game';
import type { Luck } from '../../../engine/search';

/** Who has asked whom to dance, which is all that the table has to go on. It changes in place. */
export class Hearsay {
  readonly seats: number;
  /** By seat: whom they have asked most, or -1, and how often. */
  readonly favorite: Int16Array;
  readonly keenness: Int16Array;
  readonly #asks: Int16Array;

  constructor(seats: number) {
    this.seats = seats;
    this.favorite = new Int16Array(seats).fill(-1);
    this.keenness = new Int16Array(seats);
    this.#asks = new Int16Array(seats * seats);
  }

  copy(from: Hearsay): this {
    this.favorite.set(from.favorite);
    this.keenness.set(from.keenness);
    this.#asks.set(from.#asks);
    return this;
  }

  timesAsked(asker: Seat, partner: Seat): number {
    return this.#asks[asker * this.seats + partner];
  }

  note(asker: Seat, partner: Seat): void {
    const times = ++this.#asks[asker * this.seats + partner];
    if (times < this.keenness[asker]) return;
    this.keenness[asker] = times;
    this.favorite[asker] = partner;
  }

  /** Whom an author writes about: the keenest asker, give or take `whim` requests. */
  likelyLover(author: Seat, whim: number, luck: Luck): Seat {
    let lover = 0;
    let most = -1;
    for (let seat = 0; seat < this.seats; seat++) {
      const keenness = this.keenness[seat] + luck.fraction() * whim;
      if (seat === author || keenness <= most) continue;
      lover = seat;
      most = keenness;
    }
    return lover;
  }
}
