// One computer player against three that choose at random, 2,000 seeded games of each kind.
import { range } from '../src/lib/engine/lists';
import { seededRandom } from '../src/lib/engine/random';
import { partyGames } from '../src/lib/games/catalog';
import { newMatch } from '../src/lib/play/match';
import { chooseAtRandom, playOut } from '../src/lib/play/playout';
import { quantile } from './stats.js';

const GAMES = 2000;
const SEATS = 4;
const LEAST_SHARE = 0.4;
const MOST_MS = 20;

const rows = {};
for (const entry of partyGames) {
  const { default: module } = await entry.loadRules();
  const times = [];
  const computer = (...args) => {
    const start = performance.now();
    const action = module.director.computer(...args);
    times.push(performance.now() - start);
    return action;
  };
  const timed = { ...module, director: { ...module.director, computer } };

  let wins = 0;
  for (const seed of range(GAMES)) {
    const seat = seed % SEATS;
    const players = range(SEATS).map((other) => ({ name: `P${other}`, computer: other === seat }));
    let last;
    for (last of playOut(
      newMatch(timed, { game: entry.id, players, rules: {} }),
      chooseAtRandom,
      seededRandom(seed),
    ));
    const { winners } = module.game.outcome(last.state);
    if (winners.includes(seat)) wins += 1 / winners.length;
  }
  const slowest = quantile(times, 1);
  const isMet = wins / GAMES >= LEAST_SHARE && slowest < MOST_MS;
  if (!isMet) process.exitCode = 1;
  rows[entry.title] = {
    wins: `${((100 * wins) / GAMES).toFixed(1)}%`,
    'median ms': quantile(times, 0.5).toFixed(3),
    '99.9% ms': quantile(times, 0.999).toFixed(2),
    'slowest ms': slowest.toFixed(1),
    met: isMet,
  };
}
console.table(rows);
