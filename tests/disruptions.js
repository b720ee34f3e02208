import { pick, seededRandom } from '../src/lib/engine/random';
import { findGame } from '../src/lib/games/catalog';
import { changePresence, presenceRefusal } from '../src/lib/runner/absences';
import { consequencesOf, correct, typedMoves } from '../src/lib/runner/corrections';
import { canEndEarly, finishNow, makeLastRound, playOn } from '../src/lib/runner/early-end';
import { cueOf, seatedCount } from '../src/lib/runner/match';
import { advance, chooseAtRandom } from '../src/lib/runner/playout';
import {
  addLateGuest,
  editPlayer,
  lateGuestRefusal,
  leave,
  removeLateGuest,
  takeSeat,
} from '../src/lib/runner/seats';
import { applyAction, settle } from '../src/lib/runner/steps';
import { undo } from '../src/lib/runner/undo';
import { plans } from './plans.js';
import { chanceMove } from './support.js';

const stranger = (random) => ({ name: `Guest ${random(1e6)}` });
const anySeat = (match, random) => random(seatedCount(match));

function correctOne(match, random) {
  const typed = pick(random, [undefined, ...typedMoves(match).slice(-6)]);
  const correction = typed && {
    at: typed.at,
    move: plans[match.game].typed.mistype(typed.move, random),
  };
  return correction && !consequencesOf(match, correction).hasSeenSecret
    ? correct(match, correction)
    : match;
}

function comeOrGo(match, seat) {
  const refusal = presenceRefusal(match, seat, findGame(match.game).seats.min);
  return refusal ? match : changePresence(match, seat);
}

const DISRUPTIONS = [
  (match, random) => editPlayer(match, anySeat(match, random), stranger(random)),
  (match, random) =>
    (match.module.director.absences ? comeOrGo : leave)(match, anySeat(match, random)),
  (match, random) => takeSeat(match, anySeat(match, random), stranger(random)),
  (match, random) =>
    lateGuestRefusal(match, findGame(match.game).seats.max)
      ? match
      : addLateGuest(match, stranger(random)),
  (match, random) => (random(3) === 0 ? removeLateGuest(match, match.players.length - 1) : match),
  (match, random) => (canEndEarly(match) && random(4) === 0 ? makeLastRound(match) : match),
  (match) => (match.progress.lastRound ? playOn(match) : match),
  (match, random) => (canEndEarly(match) && random(6) === 0 ? finishNow(match, random) : match),
  (match) => undo(match, true),
  correctOne,
  correctOne,
];

/** Plays as `advance` does, but types in dice and fingers half the time. */
function playTurn(match, random) {
  const { game } = match.module;
  const { kind, seat } = cueOf(match);
  if (kind === 'table' && random(2) === 0) {
    const isChance = game.waiting(match.state).kind === 'chance';
    const [move] = isChance
      ? [chanceMove(match, random)]
      : (chooseAtRandom(match, seat ?? 0, random).moves ?? []);
    if (move && plans[match.game].typed?.has(move))
      return applyAction(match, { moves: [move], isTyped: true });
  }
  return advance(match, chooseAtRandom, random);
}

/** Every point of a random game in which people come, go, mistype and change their minds. */
export function disruptedGame(from, seed) {
  const random = seededRandom(seed);
  const steps = [settle(from, random)];
  for (let [match] = steps; cueOf(match).kind !== 'over'; steps.push(match))
    match = settle((random(6) === 0 ? pick(random, DISRUPTIONS) : playTurn)(match, random), random);
  return steps;
}
