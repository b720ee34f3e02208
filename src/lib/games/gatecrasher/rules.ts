import type { Applied, Game, Seat, Waiting } from '../../engine/game';
import { filled, range, replaced, sum } from '../../engine/lists';
import { draw, pick } from '../../engine/random';
import { seatRefusal, turnRefusal } from '../../engine/refusals';
import { caughtIn, earnings, guestsOf, mostCrashers, playingSeats } from './deal';
import {
  type Deal,
  type Event,
  FEWEST_PLAYING,
  type Gatecrasher,
  type Move,
  type MoveOf,
  moveSchema,
  type Phase,
  playerSchema,
  POINTS,
  type Refusal,
  type Round,
  rulesSchema,
  type State,
  type View,
} from './types';
import { view } from './view';

type Result = Applied<Gatecrasher>;

const STEP_OF_MOVE: Partial<Record<Move['type'], Phase>> = {
  scrap: 'accuse',
  join: 'deal',
  retire: 'deal',
  return: 'deal',
  end: 'deal',
};

function waiting({ phase }: State): Waiting<Gatecrasher> {
  const kind = phase === 'deal' ? 'chance' : phase === 'over' ? phase : 'open';
  return { kind, step: phase, seats: [] };
}

/** Refuses any but different seats that are playing. */
function listRefusal({ isPlaying }: State, seats: Seat[]): Refusal | null {
  const stranger = seatRefusal(isPlaying.length, seats);
  if (stranger) return stranger;
  const absent = seats.find((seat) => !isPlaying[seat]);
  if (absent !== undefined) return { code: 'not-playing', seat: absent };
  const repeated = seats.find((seat, index) => seats.indexOf(seat) !== index);
  return repeated === undefined ? null : { code: 'named-twice', seat: repeated };
}

const inOrder = (seats: Seat[]): Seat[] => [...seats].sort((a, b) => a - b);

function dealOut(state: State, move: MoveOf<'deal'>): Result {
  const { theme, themeId, word, id, crashers, first } = move;
  const [playing, crasherCount, { round }] = [playingSeats(state), crashers.length, state];
  if (crasherCount < 1 || crasherCount > mostCrashers(playing.length))
    return { refusal: { code: 'crasher-count' } };
  const refusal = listRefusal(state, crashers) ?? listRefusal(state, [first]);
  if (refusal) return { refusal };
  const known = { theme, themeId, first, crasherCount };
  const deal: Deal = {
    ...known,
    number: (state.deal?.number ?? 0) + 1,
    round,
    playing,
    password: { theme, themeId, word, id },
    crashers: inOrder(crashers),
    accused: null,
    spotters: null,
    isGuessRight: null,
    isScrapped: false,
  };
  const heading: Event[] = state.deal?.isScrapped ? [] : [{ type: 'round', round }];
  return {
    state: { ...state, phase: 'accuse', deal },
    events: [...heading, { type: 'dealt', ...known }],
    disclosed: playing.map((seat) => ({ seat, about: deal.number })),
  };
}

function scrap(state: State, deal: Deal): Result {
  return {
    state: { ...state, phase: 'deal', deal: { ...deal, isScrapped: true } },
    events: [{ type: 'scrapped', password: deal.password!, crashers: deal.crashers }],
    reveals: true,
    withdraws: true,
  };
}

function accuse(state: State, before: Deal, accused: Seat[]): Result {
  if (accused.length > before.crasherCount) return { refusal: { code: 'too-many-accused' } };
  const refusal = listRefusal(state, accused);
  if (refusal) return { refusal };
  const deal = { ...before, accused };
  return {
    state: { ...state, phase: 'spot', deal },
    events: [
      { type: 'accused', accused },
      { type: 'unmasked', crashers: deal.crashers, caught: caughtIn(deal) },
    ],
    reveals: true,
    withdraws: true,
  };
}

function score(state: State, deal: Deal, event: Event): Result {
  const points = state.scores.map((_, seat) => sum(earnings(deal, seat).map((why) => POINTS[why])));
  const round = { ...deal, points } as Round;
  const isLast = state.round === state.rounds;
  return {
    state: {
      ...state,
      phase: isLast ? 'over' : 'deal',
      round: state.round + Number(!isLast),
      scores: state.scores.map((total, seat) => total + points[seat]),
      deal: round,
      played: [...state.played, round],
    },
    events: [
      event,
      { type: 'password', password: round.password },
      { type: 'scored', round: state.round, points },
    ],
    reveals: true,
  };
}

function spot(state: State, before: Deal, players: Seat[]): Result {
  const refusal = listRefusal(state, players);
  if (refusal) return { refusal };
  const crasher = players.find((seat) => before.crashers.includes(seat));
  if (crasher !== undefined) return { refusal: { code: 'not-a-guest', seat: crasher } };
  const deal = { ...before, spotters: players };
  const event: Event = { type: 'spotted', players };
  return caughtIn(deal).length > 0
    ? { state: { ...state, phase: 'guess', deal }, events: [event] }
    : score(state, deal, event);
}

function join(state: State, player: Seat): Result {
  const { lateGuests, isPlaying, scores } = state;
  if (lateGuests === 0 || player !== scores.length) return { refusal: { code: 'not-next-guest' } };
  return {
    state: {
      ...state,
      lateGuests: lateGuests - 1,
      isPlaying: [...isPlaying, true],
      scores: [...scores, 0],
    },
    events: [{ type: 'joined', player }],
  };
}

function setPlaying(state: State, player: Seat, isBack: boolean): Result {
  const refusal = seatRefusal(state.scores.length, [player]);
  if (refusal) return { refusal };
  if (state.isPlaying[player] === isBack)
    return { refusal: { code: isBack ? 'is-playing' : 'not-playing', seat: player } };
  const next = { ...state, isPlaying: replaced(state.isPlaying, player, isBack) };
  if (playingSeats(next).length < FEWEST_PLAYING) return { refusal: { code: 'too-few' } };
  return { state: next, events: [{ type: isBack ? 'returned' : 'retired', player }] };
}

function end(state: State): Result {
  if (state.played.length === 0) return { refusal: { code: 'no-round-yet' } };
  return {
    state: { ...state, phase: 'over', round: state.played.length },
    events: [{ type: 'ended-early' }],
  };
}

function apply(state: State, move: Move): Result {
  const refusal = turnRefusal(waiting(state), { type: move.type }, STEP_OF_MOVE[move.type]);
  if (refusal) return { refusal };
  const deal = state.deal!;
  switch (move.type) {
    case 'deal':
      return dealOut(state, move);
    case 'scrap':
      return scrap(state, deal);
    case 'accuse':
      return accuse(state, deal, inOrder(move.accused));
    case 'spot':
      return spot(state, deal, inOrder(move.players));
    case 'guess': {
      const event: Event = { type: 'guessed', right: move.right, guessers: caughtIn(deal) };
      return score(state, { ...deal, isGuessRight: move.right }, event);
    }
    case 'join':
      return join(state, move.player);
    case 'end':
      return end(state);
    default:
      return setPlaying(state, move.player, move.type === 'return');
  }
}

/** Every choice of up to `most` of the seats. There can be millions, so they come one at a time. */
function* subsets(seats: Seat[], most: number): Generator<Seat[]> {
  yield [];
  for (const index of range(most > 0 ? seats.length : 0))
    for (const rest of subsets(seats.slice(index + 1), most - 1)) yield [seats[index], ...rest];
}

function* legalMoves(seen: View): Generator<Move> {
  const deal = seen.deal!;
  if (seen.phase === 'accuse') {
    yield { type: 'scrap' };
    for (const accused of subsets(deal.playing, deal.crasherCount))
      yield { type: 'accuse', accused };
  } else if (seen.phase === 'spot') {
    for (const players of subsets(guestsOf(deal), Infinity)) yield { type: 'spot', players };
  } else if (seen.phase === 'guess') {
    for (const right of [true, false]) yield { type: 'guess', right };
  } else if (seen.phase === 'deal') {
    const moves: Move[] = [
      { type: 'join', player: seen.scores.length },
      ...seen.isPlaying.map((is, player): Move => ({ type: is ? 'retire' : 'return', player })),
      { type: 'end' },
    ];
    yield* moves.filter((move) => !('refusal' in apply(seen, move)));
  }
}

export const game: Game<Gatecrasher> = {
  playerSchema,
  rulesSchema,
  moveSchema,
  start(players, { rounds }) {
    const seats = players.filter(({ late }) => !late).length;
    return {
      rounds,
      round: 1,
      phase: 'deal',
      lateGuests: players.length - seats,
      isPlaying: filled(seats, true),
      scores: filled(seats, 0),
      deal: null,
      played: [],
    };
  },
  waiting,
  legalMoves,
  apply,
  view,
  chance(state, random, supply) {
    const { password, crasherCount } = supply!;
    const playing = playingSeats(state);
    const crashers = inOrder(draw(random, playing, crasherCount));
    return { type: 'deal', ...password, crashers, first: pick(random, playing) };
  },
  outcome(state) {
    if (state.phase !== 'over') return null;
    const [{ scores }, playing] = [state, playingSeats(state)];
    const best = Math.max(...playing.map((seat) => scores[seat]));
    return { scores, winners: playing.filter((seat) => scores[seat] === best) };
  },
};
