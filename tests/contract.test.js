// What a game declares is what the shared code goes by, so its declarations must agree.
import { describe, expect, test } from 'vitest';
import { range } from '../src/lib/engine/lists';
import { catalog } from '../src/lib/games/catalog';
import { cueOf } from '../src/lib/runner/match';
import { leave, takeSeat } from '../src/lib/runner/seats';
import { Session } from '../src/lib/session/session.svelte';
import { loadedGames, uis } from './games.js';
import { matchOf, modules, randomGame } from './support.js';

describe.each(catalog)('$id', (meta) => {
  const { director } = modules[meta.id];
  const ui = uis[meta.id];

  test.each([
    ['meta.hasSecrets', 'director.secrets', meta.hasSecrets, director.secrets],
    ['meta.hasRules', 'ui.Rules', meta.hasRules, ui.Rules],
    ['meta.hasTrial', 'ui.trial', meta.hasTrial, ui.trial],
    ['ui.supply', 'director.standInSupply', ui.supply, director.standInSupply],
    ['ui.entries', 'director.isEntry', ui.entries, director.isEntry],
    ['ui.secrets', 'director.secrets', ui.secrets, director.secrets],
    ['ui.describeEarlyEnd', 'director.earlyEnd', ui.describeEarlyEnd, director.earlyEnd],
  ])('has both or neither of %s and %s', (_, __, one, other) => {
    expect(Boolean(one)).toBe(Boolean(other));
  });

  test.runIf(ui.trial)(
    'has computer players or an opening for its trial, and room for its table',
    () => {
      expect(director.computers ?? ui.opening).toBeDefined();
      expect(ui.trial.seats).toBeGreaterThanOrEqual(meta.seats.min);
      expect(ui.trial.seats).toBeLessThanOrEqual(meta.seats.max);
    },
  );

  test('lets a player leave only if a computer can take the seat', () => {
    const { players } = leave(matchOf(meta.id, meta.seats.min), 0);
    expect(Boolean(players[0].computer)).toBe(Boolean(director.computers));
  });
});

describe.each(loadedGames)('$id', ({ id, plan, usualSeats, director, ui }) => {
  const steps = randomGame(matchOf(id, usualSeats, { rules: plan.shortRules }), 1);

  test('has a screen for each kind of hand-off that it makes', () => {
    const screens = { show: ui.secrets?.Show, secret: ui.secrets?.Choose };
    const kinds = new Set(steps.map((match) => cueOf(match).kind));
    expect([...kinds].filter((kind) => kind in screens && !screens[kind])).toEqual([]);
  });

  test.runIf(director.secrets)(
    'covers a seat that is taken over, even if it was told nothing',
    () => {
      const { module } = steps[0];
      const toldNothing = (isSecret) => ({
        ...module,
        game: { ...module.game, view: (state) => module.game.view(state, 'table') },
        director: { ...director, secrets: { ...director.secrets, has: () => isSecret } },
      });
      const match = steps.findLast((step) => cueOf(step).kind === 'table');
      for (const seat of range(usualSeats)) {
        const players = match.players.map((one, other) => ({ ...one, computer: other === seat }));
        const [covered, open] = [true, false].map((isSecret) =>
          takeSeat({ ...match, players, module: toldNothing(isSecret) }, seat, { name: 'Fay' }),
        );
        const { screen, covers } = new Session(covered, { store: { problem: null } });
        expect([screen, covers.handOff]).toEqual(['privacy', { kind: 'show', seat, about: null }]);
        expect(open.unseen).toEqual([]);
      }
    },
  );
});
