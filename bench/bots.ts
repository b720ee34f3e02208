// Computer players against simple plans, in seeded games.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { mean, range, sum } from '../src/lib/engine/lists';
import { partyGames } from '../src/lib/games/catalog';
import { type Way, WAYS } from '../src/lib/games/lifeboat/setup';
import type { Batch } from './bots-worker.ts';
import { seatShares } from '../tests/opponents/dance-seats.ts';
import type { Contest } from '../tests/opponents/index.ts';
import sweetheartsPlans from '../tests/opponents/sweethearts.ts';
import type { Rows } from './rig.ts';
import { margin } from './stats.ts';

interface Trial {
  against: string;
  seats?: number;
  /** The sharp player's least share of the wins, in percent. */
  target?: number;
  /** The gentle player plays as many games as the sharp one, unless this says otherwise. */
  gentleGames?: number;
}

/** The trials under one set of rules. */
interface Series extends Pick<Contest, 'rules' | 'forks'> {
  name?: string;
  trials: Trial[];
  /** Each of these plays three sharp players, and may win no more than `CEILING`. */
  challengers?: string[];
}

const CEILING = 27;

const SWEETHEARTS_PLANS = Object.keys(sweetheartsPlans);

function danceSeries(name: string, rules: object, againstRandom?: number): Series {
  return {
    name,
    rules: { judges: true, leaderLast: true, ...rules },
    forks: [7, 8, 10],
    trials: [
      { against: 'plain', target: 31 },
      { against: 'gentle', target: 30, gentleGames: 0 },
      { against: 'random', target: againstRandom },
      { against: 'plain', seats: 6 },
    ],
    challengers: ['dodger', 'shy', 'cautious', 'plain', 'wallflower', 'hunter'],
  };
}

function lifeboatSeries(name: Way, againstRandom: number, gentleGames?: number): Series {
  return {
    name,
    rules: WAYS[name],
    trials: [
      { against: 'plain', target: 42, gentleGames },
      { against: 'gentle', target: 30, gentleGames: 0 },
      { against: 'random', target: againstRandom },
      { against: 'leveler' },
      { against: 'shadow' },
    ],
  };
}

/** The targets against random play are the gentle player's shares, over 2,000 games. */
const SERIES: Record<string, Series[]> = {
  sweethearts: [
    {
      name: 'party',
      rules: { rounds: 6 },
      trials: [{ against: 'plain' }, { against: 'gentle', target: 30, gentleGames: 0 }],
      challengers: SWEETHEARTS_PLANS,
    },
    {
      name: 'full',
      trials: [
        { against: 'plain', target: 35, gentleGames: 1500 },
        { against: 'gentle', target: 30, gentleGames: 0 },
        { against: 'random', target: 71.3 },
        { against: 'coy' },
        { against: 'hasty' },
        { against: 'plain', seats: 7 },
      ],
      challengers: SWEETHEARTS_PLANS,
    },
  ],
  lifeboat: [lifeboatSeries('party', 50.5), lifeboatSeries('original', 50.7, 1000)],
  'dance-battle': [danceSeries('short', { firstRound: 6 }), danceSeries('full', {}, 60)],
};

/** For a game that has no plans yet. */
const USUAL_SERIES: Series[] = [{ trials: [{ against: 'random', target: 40 }] }];

/** A trial goes on to the next of these until its target is decided. */
const GAMES = [200, 400, 800, 1200, 1600, 2000];
/** A game with three forks tells as much as four or five without. */
const FORKED_GAMES = [100, 200, 400, 800];
const GAMES_WITHOUT_TARGET = 200;
const SEAT_GAMES = 4000;

/** So many trials of several looks give chance many tries, so stopping early takes this many margins. */
const DECISIVE = 1.75;

const ids = partyGames.filter(({ hasTrial }) => hasTrial).map(({ id }) => id);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : ids;
const unknown = wanted.find((id) => !ids.includes(id));
if (unknown) {
  console.error(`There is no game "${unknown}". Choose from: ${ids.join(', ')}.`);
  process.exit(2);
}

const workers = range(availableParallelism()).map(() =>
  fork(new URL('bots-worker.ts', import.meta.url)).on('exit', (code) => {
    if (code !== 0) process.exit(2);
  }),
);
const minutes = workers.map(() => 0);

/** The shares of the win for seeds from `from` up to `to`, rounded up so that every seat gets as many. */
async function play(contest: Contest, from: number, to: number): Promise<number[]> {
  const seeds = range(Math.ceil(to / contest.seats) * contest.seats - from, from);
  const batches = workers.map(async (worker, index): Promise<number[]> => {
    const own = seeds.filter((seed) => seed % workers.length === index);
    worker.send({ contest, seeds: own } satisfies Batch);
    const [reply] = await once(worker, 'message');
    minutes[index] = reply.minutes;
    return reply.wins;
  });
  return (await Promise.all(batches)).flat();
}

async function playUntilDecided(contest: Contest, target?: number): Promise<number[]> {
  if (!target) return play(contest, 0, GAMES_WITHOUT_TARGET);
  const wins: number[] = [];
  for (const games of contest.forks ? FORKED_GAMES : GAMES) {
    wins.push(...(await play(contest, wins.length, games)));
    if (Math.abs(mean(wins) - target) > DECISIVE * margin(wins)) break;
  }
  return wins;
}

function verdict(wins: number[], lead: number): string {
  if (lead < 0) process.exitCode = 1;
  return (lead >= 0 ? 'met' : 'missed') + (Math.abs(lead) > margin(wins) ? '' : ', within margin');
}

const describe = (wins: number[]): string =>
  `${mean(wins).toFixed(1)}% ± ${margin(wins).toFixed(1)} of ${wins.length}`;

async function runTrials(game: string, { rules, forks, trials }: Series): Promise<void> {
  const rows: Rows = {};
  for (const { against, seats = 4, target, gentleGames } of trials) {
    const table = { game, rules, forks, against, seats };
    const sharp = await playUntilDecided({ ...table, one: 'sharp' }, target);
    const gentle = await play({ ...table, one: 'gentle' }, 0, gentleGames ?? sharp.length);
    rows[`${seats - 1} ${against}`] = {
      ...(gentle.length > 0 && { gentle: describe(gentle) }),
      sharp: describe(sharp),
      ...(target && { target, verdict: verdict(sharp, mean(sharp) - target) }),
    };
  }
  console.table(rows, ['gentle', 'sharp', 'target', 'verdict']);
}

async function runChallengers(game: string, { rules, forks, challengers }: Series): Promise<void> {
  if (!challengers) return;
  const rows: Rows = {};
  for (const one of challengers) {
    const wins = await playUntilDecided(
      { game, rules, forks, one, against: 'sharp', seats: 4 },
      CEILING,
    );
    rows[one] = {
      'against 3 sharp': describe(wins),
      most: CEILING,
      verdict: verdict(wins, CEILING - mean(wins)),
    };
  }
  console.table(rows);
}

for (const game of wanted)
  for (const series of SERIES[game] ?? USUAL_SERIES) {
    console.log(`\n${game}${series.name ? `, ${series.name}` : ''}`);
    await runTrials(game, series);
    await runChallengers(game, series);
  }
for (const worker of workers) worker.disconnect();
if (wanted.includes('dance-battle')) {
  const row = (leaderLast: boolean): string[] =>
    seatShares(leaderLast, SEAT_GAMES).map((share) => share.toFixed(1));
  console.log(`\ndance-battle, percent of ${SEAT_GAMES} wins by seat`);
  console.table({ 'by entry': row(false), 'leader last': row(true) });
}
console.log(
  `${sum(minutes).toFixed(1)} minutes of CPU, over ${workers.length} cores. Margins are for 95% confidence.`,
);
