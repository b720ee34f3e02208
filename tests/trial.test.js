import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { beatOf } from '../src/lib/runner/beats';
import { cueOf, newMatch, snapshotFor } from '../src/lib/runner/match';
import { choicesFor, playOut } from '../src/lib/runner/playout';
import { isUnseenPick } from '../src/lib/runner/steps';
import { beatWithTalkMs, computerMs, COUNT_MS } from '../src/lib/session/host/script';
import { loadedGames } from './games.js';
import { hostLine } from './screens.js';
import { modules } from './support.js';

const TAP_SECONDS = 4;
const GAMES = 40;

/** The seconds that one screen takes. The host's are its own, and a person's are assumed. */
function secondsAt(match, ui, hint) {
  const { kind } = cueOf(match);
  if (kind === 'computer') return isUnseenPick(match) ? 0 : computerMs(ui) / 1000;
  const beat = beatOf(match);
  // A secret choice is picked, and then confirmed.
  if (!beat) return TAP_SECONDS * (kind === 'secret' ? 2 : 1);
  const line = hostLine(match, ui);
  const ms = beat === 'count' ? 5 * COUNT_MS : beatWithTalkMs(match, line, hint);
  return (ms + (line.afterMs ?? 0)) / 1000;
}

/** A newcomer's first "Try it", from the end of the opening to the reveal, with every hint. */
function tryIt({ id, ui, director }, seed) {
  const { seats, rules, options = {} } = ui.trial;
  const players = range(seats).map((seat) => ({ name: `Name${seat}`, computer: seat > 0 }));
  const start = newMatch(modules[id], {
    game: id,
    players,
    rules: { ...ui.setup.defaultRules?.(rules, players), ...rules },
    preferences: { options },
  });
  const hints = { ...ui.hints(start.rules) };
  let [seconds, decisions] = [0, 0];
  const choose = (match, seat, random) => {
    const choices = choicesFor(match, seat);
    decisions += Number(choices.length > 1);
    return cueOf(match).seat === 0
      ? director.computers.gentle(snapshotFor(match, 0), 0, random)
      : choices[0];
  };
  for (const match of playOut(start, choose, seededRandom(seed))) {
    const { kind, pause } = cueOf(match);
    if (kind === 'over') break;
    const step = pause ? `${pause.type}-pause` : snapshotFor(match, 'table').waiting.step;
    seconds += secondsAt(match, ui, hints[step] ?? null);
    if (kind !== 'computer') delete hints[step];
  }
  return { seconds, decisions };
}

describe.each(loadedGames.filter(({ ui, director }) => ui.trial && director.computers))(
  '“Try it” of $id',
  (game) => {
    const trials = range(GAMES).map((seed) => tryIt(game, seed));

    test('reaches its reveal within two minutes, nine times in ten', () => {
      const seconds = trials.map((trial) => trial.seconds).sort((a, b) => a - b);
      expect(seconds[GAMES * 0.9 - 1]).toBeLessThanOrEqual(120);
    });

    test('gives the person five decisions or more', () => {
      expect(Math.min(...trials.map(({ decisions }) => decisions))).toBeGreaterThanOrEqual(5);
    });
  },
);
