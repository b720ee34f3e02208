import type { Seat } from '../../../engine/game';
import type { FastRandom } from '../../../engine/search';

/** Who has asked whom to dance, which is all that the table has to go on. It changes in place. */
export class RequestTally {
  readonly seats: number;
  /** By seat: whom they have asked most, or -1, and how often. */
  readonly favorite: Int16Array;
  readonly mostAsks: Int16Array;
  /** By seat: the same, where a request counts for more the later it was made. */
  readonly lately: Int16Array;
  readonly #asks: Int16Array;
  readonly #weights: Float32Array;

  constructor(seats: number) {
    this.seats = seats;
    this.favorite = new Int16Array(seats).fill(-1);
    this.mostAsks = new Int16Array(seats);
    this.lately = new Int16Array(seats).fill(-1);
    this.#asks = new Int16Array(seats * seats);
    this.#weights = new Float32Array(seats * seats);
  }

  copy(from: RequestTally): this {
    this.favorite.set(from.favorite);
    this.mostAsks.set(from.mostAsks);
    this.lately.set(from.lately);
    this.#asks.set(from.#asks);
    this.#weights.set(from.#weights);
    return this;
  }

  timesAsked(asker: Seat, partner: Seat): number {
    return this.#asks[asker * this.seats + partner];
  }

  /** `lateness` is the share of the game gone. A request says less if the usual partner was taken. */
  note(asker: Seat, partner: Seat, lateness: number, wasUsualFree: boolean): void {
    const [row, usual] = [asker * this.seats, this.lately[asker]];
    const weights = this.#weights;
    weights[row + partner] +=
      (0.02 + lateness * lateness * lateness) * (wasUsualFree || usual < 0 ? 1 : 0.3);
    if (usual < 0 || weights[row + partner] > weights[row + usual]) this.lately[asker] = partner;

    const times = ++this.#asks[asker * this.seats + partner];
    if (times < this.mostAsks[asker]) return;
    this.mostAsks[asker] = times;
    this.favorite[asker] = partner;
  }

  /** Whom an author writes about: the keenest asker, give or take `noise` requests. */
  likelyLover(author: Seat, noise: number, rng: FastRandom): Seat {
    let lover = 0;
    let most = -1;
    for (let seat = 0; seat < this.seats; seat++) {
      const asks = this.mostAsks[seat] + rng.fraction() * noise;
      if (seat === author || asks <= most) continue;
      lover = seat;
      most = asks;
    }
    return lover;
  }
}
