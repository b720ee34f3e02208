import * as v from 'valibot';
import type { Player, Seat } from '../../engine/game';
import type { TurnRefusal } from '../../engine/refusals';
import { flag, indexSchema, wholeNumber } from '../../engine/schema';

export const SCRAPS = 3;
export const ROUNDS_PER_PLAYER = 3;
export const WAYS = ['pass', 'fingers', 'quick'] as const;

const player = indexSchema;
const d10 = wholeNumber(1, 10);

export const playerSchema = v.object({ late: v.optional(flag) });

export const rulesSchema = v.object({ rounds: v.optional(wholeNumber(1, 48)) });

export const moveSchema = v.variant('type', [
  v.object({ type: v.literal('roll'), value: d10 }),
  v.object({ type: v.literal('number'), player, number: d10 }),
  v.object({ type: v.literal('dance'), player, partner: player }),
  v.object({ type: v.literal('rumor'), player }),
  v.object({ type: v.literal('gossip'), player, rumor: indexSchema }),
  v.object({ type: v.literal('sit-out'), player }),
  v.object({ type: v.literal('roll-off'), player, value: d10 }),
  v.object({ type: v.literal('write'), player, lover: player, beloved: player, holder: player }),
  v.object({ type: v.literal('read'), player, rumor: indexSchema }),
  v.object({ type: v.literal('sweetheart'), player, target: player }),
  v.object({ type: v.literal('reveal') }),
  v.object({ type: v.literal('join'), player }),
  v.object({ type: v.literal('end') }),
]);

export type Move = v.InferOutput<typeof moveSchema>;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;
export type Declaration = MoveOf<'dance' | 'rumor' | 'gossip' | 'sit-out'>;
export type Request = MoveOf<'dance'>;
export type Way = (typeof WAYS)[number];
export type Pair = [Seat, Seat];

export type Phase =
  'sweetheart' | 'number' | 'roll' | 'declare' | 'roll-off' | 'owed' | 'reveal' | 'over';

export interface Words {
  lover: Seat;
  beloved: Seat;
}

export interface Rumor {
  author: Seat;
  holder: Seat;
  initials: Seat[];
  /** Null in the view of anyone who has neither written nor read it. */
  words: Words | null;
}

/** The public side of a round. It stands until the next round's numbers are shown. */
export interface Floor {
  numbers: number[];
  acted: boolean[];
  partners: (Seat | null)[];
  rollCount: number;
  /** The players whose number came up last. */
  up: Seat[];
}

/** What everyone knows. */
interface Dance {
  rounds: number;
  round: number;
  /** How many late guests have yet to join. */
  lateGuests: number;
  phase: Phase;
  /** The seats that the step in hand still waits for. */
  pending: Seat[];
  floor: Floor;
  rollOff: { player: Seat; value: number }[];
  dances: Pair[];
}

export interface State extends Dance {
  /** By seat; null until picked. */
  sweethearts: (Seat | null)[];
  picks: (number | null)[];
  /** The declarations of this roll that are not yet resolved. */
  declarations: Declaration[];
  rumors: Rumor[];
}

export interface View extends Dance {
  /** By seat; null but for the viewer's own. */
  sweethearts: (Seat | null)[];
  picks: (number | null)[];
  /** Only the viewer's own, until all are in. */
  declarations: Declaration[];
  rumors: Rumor[];
}

export type Event =
  | { type: 'round'; round: number }
  | { type: 'numbers'; numbers: number[] }
  | { type: 'roll'; value: number; up: Seat[] }
  | { type: 'declared'; declaration: Declaration }
  | { type: 'roll-off'; player: Seat; value: number }
  | { type: 'dance'; pair: Pair }
  | { type: 'dropped'; player: Seat; asked: Seat; sweptOffBy: Seat | null }
  | { type: 'swept-up'; player: Seat; missed: Declaration['type'] }
  | { type: 'wrote'; player: Seat; rumor: number; holder: Seat }
  | { type: 'read'; player: Seat; rumor: number; isFirst: boolean }
  | { type: 'joined'; player: Seat }
  | { type: 'ended-early'; isMidRound: boolean }
  | { type: 'last-call' }
  | { type: 'revealed' };

export type Refusal =
  | TurnRefusal
  | { code: 'not-next-guest' | 'mid-round' }
  | {
      code:
        | 'picks-self'
        | 'asks-self'
        | 'already-dancing'
        | 'no-scrap'
        | 'no-such-rumor'
        | 'own-rumor'
        | 'must-act'
        | 'about-author'
        | 'loves-self'
        | 'keeps-rumor'
        | 'may-not-read';
      seat: Seat;
    };

/** A rumor being written: its lover, beloved and holder, and which of them is being asked for. */
export interface DraftNote {
  picks: (Seat | null)[];
  blank: number;
}

export interface Sweethearts {
  player: Player;
  rules: v.InferOutput<typeof rulesSchema>;
  state: State;
  move: Move;
  view: View;
  event: Event;
  refusal: Refusal;
  /** With `letsPeopleAct`, as in "Try it", gentle computer players ask nobody who is waiting to act. */
  options: { way: Way; blindDate?: boolean; letsPeopleAct?: boolean };
  /** The numbers tapped in so far in a show of fingers, which the whole table has seen. */
  draft: { round: number; shown: Record<Seat, number> };
  secretDraft: { picked?: number; declaration?: Declaration; note?: DraftNote };
  step: Phase;
  pause:
    | 'call'
    | 'count'
    | 'shared'
    | 'second-count'
    | 'owed'
    | 'moment'
    | 'note'
    | 'song-over'
    | 'accuse';
}
