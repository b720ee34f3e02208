import { beforeAll, expect, test } from 'vitest';
import { loadWords } from '../src/lib/games/gatecrasher/words';
import { loadLanguage } from '../src/lib/language/messages.svelte';
import { cueOf } from '../src/lib/runner/match';
import { translateLine } from '../src/lib/session/host/translate';
import { loadedGames } from './games.js';
import { hostLine, publicTable } from './screens.js';
import { matchOf, randomGame } from './support.js';

beforeAll(() => Promise.all([loadLanguage('es'), loadWords('es')]));

/** These may name a guest of whom nothing is asked. The test of guests' own turns covers the rest. */
const REPORTS = [
  'gatecrasher scores',
  'dance-battle battle',
  'dance-battle dance',
  'dance-battle push',
  'sweethearts song-over',
  'sweethearts note',
];

test.each([
  ['gatecrasher', {}],
  ['lifeboat', {}],
  ['dance-battle', {}],
  ['dance-battle', { realDice: true, options: { tellsBattles: true } }],
  ['sweethearts', { options: { way: 'pass' } }],
  ['sweethearts', { realDice: true, options: { way: 'fingers' } }],
])('%s with %j calls a guest by name in their language too', (id, preferences) => {
  const { ui, usualSeats, plan } = loadedGames.find((game) => game.id === id);
  const start = matchOf(id, usualSeats, { rules: plan.shortRules, preferences });
  const missed = new Map();
  let calls = 0;
  for (const played of randomGame(start, 1)) {
    const { kind, pause } = cueOf(played);
    if (kind !== 'table' && kind !== 'pause') continue;
    const isPose = pause?.type === 'dance' && pause.talkSeconds;
    const moment = `${id} ${isPose ? 'pose' : (pause?.type ?? played.state.phase)}`;
    const line = hostLine(played, ui);
    played.players.forEach(({ name }, seat) => {
      if (!line.title.includes(name) || REPORTS.includes(moment)) return;
      const players = played.players.with(seat, { ...played.players[seat], language: 'es' });
      const match = { ...played, players };
      const stage = { match, table: publicTable(match), handOff: null, isSecret: false };
      calls += 1;
      if (translateLine(stage, ui, line).translations.length === 0)
        missed.set(moment, `${name}: ${line.title} ${line.text}`);
    });
  }
  expect(calls).toBeGreaterThan(0);
  expect([...missed]).toEqual([]);
});
