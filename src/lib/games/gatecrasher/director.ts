import * as v from 'valibot';
import { asActions, type Director } from '../../engine/director';
import { range } from '../../engine/lists';
import { lenient } from '../../engine/record';
import { wholeNumber } from '../../engine/schema';
import { crasherCount, guestsOf, playingSeats } from './deal';
import { argumentSeconds, pauses } from './pauses';
import { game } from './rules';
import type { Gatecrasher, Move } from './types';

export const optionsSchema = v.object({
  crashers: lenient(wholeNumber(1, 2)),
  words: v.fallback(v.looseObject({}), {}),
});

export const director: Director<Gatecrasher> = {
  optionsSchema: () => optionsSchema,
  round: ({ round, phase }) => (phase === 'over' ? null : round),
  talkClock: ({ view }, pause) => (pause?.type === 'argue' ? argumentSeconds(view.deal!) : null),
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
  earlyEnd: { move: { type: 'end' } },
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
