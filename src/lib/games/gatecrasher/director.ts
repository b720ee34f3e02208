import * as v from 'valibot';
import { asActions, type Director } from '../../engine/director';
import { range } from '../../engine/lists';
import { lenient } from '../../engine/record';
import { wholeNumber } from '../../engine/schema';
import { crasherCount, guestsOf, playingSeats } from './deal';
import { ARGUMENT_SECONDS, argumentSeconds, pauses } from './pauses';
import { game } from './rules';
import type { Gatecrasher, Move } from './types';

export const optionsSchema = v.object({
  crashers: lenient(wholeNumber(1, 2)),
  seconds: lenient(v.picklist(ARGUMENT_SECONDS)),
  words: v.fallback(v.looseObject({}), {}),
});

export const director: Director<Gatecrasher> = {
  optionsSchema: () => optionsSchema,
  round: ({ round, phase }) => (phase === 'over' ? null : round),
  talkClock: ({ view, options }, pause) =>
    pause?.type === 'argue'
      ? (options.seconds ?? argumentSeconds(view.deal!.playing.length))
      : null,
  hasNoRoundTimer: true,
  pauses,
  automatic: ({ view }) => (view.phase === 'deal' ? 'chance' : null),
  standInSupply: ({ view, options }, random) => ({
    password: { theme: 'Numbers', word: String(1000 + random(9000)) },
    crasherCount: crasherCount(playingSeats(view).length, options.crashers),
  }),
  secrets: {
    has: ({ phase, deal }, seat) =>
      phase !== 'deal' && phase !== 'over' && deal!.playing.includes(seat),
  },
  isEntry: ({ type }) => type === 'spot' || type === 'guess',
  scrap: { type: 'scrap' },
  earlyEnd: {
    move: { type: 'end' },
    isRoundPlayed: ({ phase, deal }) => phase === 'deal' && deal?.isScrapped === false,
  },
  absences: {
    isAway: ({ isPlaying }, seat) => isPlaying[seat] === false,
    leave: (player) => ({ type: 'retire', player }),
    comeBack: (player) => ({ type: 'return', player }),
  },
  lateGuests: {
    seated: ({ scores }) => scores.length,
    join: (player) => ({ type: 'join', player }),
    nextRound({ phase, round, rounds }) {
      const next = round + Number(phase !== 'deal');
      return phase !== 'over' && next <= rounds ? next : null;
    },
  },
  simulation: {
    choices({ view }, seat) {
      if (view.phase !== 'spot')
        return asActions([...game.legalMoves(view, seat)].filter(({ type }) => type !== 'scrap'));
      const guests = guestsOf(view.deal!);
      return range(guests.length + 1).map((count) => ({
        moves: [{ type: 'spot', players: guests.slice(0, count) } satisfies Move],
      }));
    },
  },
};
