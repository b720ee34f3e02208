// The worker in which sharp computer players think. It holds no rules and no game in play.
import type { Computers } from '../engine/director';
import type { GameTypes } from '../engine/game';
import { seededRandom } from '../engine/random';
import type { Question } from '../runner/computers';

// Eager, since a classic worker is one file, and Firefox before 114 has no other kind.
const players = import.meta.glob<Required<Computers<GameTypes>>['sharp']>('./*/sharp/index.ts', {
  import: 'default',
  eager: true,
});

self.onmessage = ({ data, ports: [reply] }: MessageEvent<Question>): void => {
  const { game, snapshot, seat, seed } = data;
  reply.postMessage(players[`./${game}/sharp/index.ts`](snapshot, seat, seededRandom(seed)));
};
