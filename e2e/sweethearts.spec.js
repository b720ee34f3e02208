import {
  button,
  game,
  NAMES,
  openCover,
  openRecord,
  playOn,
  playUntil,
  screenOf,
  settled,
  shownResult,
  startGame,
  storedGame,
  tap,
} from './support/player.js';
import { expect, expectTrueResult, goOffline, test, workedCase } from './support/test.js';

const inGroup = (page, name) => page.getByRole('group', { name, exact: true });

/** Taps through everything that is no decision, up to the next choice. */
async function toNextChoice(page) {
  await playUntil(
    page,
    ({ label }) => !/^(I’m |Pick numbers|Count to|Tap them|Show them|Pass to|Done$)/.test(label),
  );
}

async function enter(page, move, names) {
  if (move.type === 'sweetheart') await tap(page, names[move.target]);
  if (move.type === 'number') await tap(page, String(move.number), inGroup(page, 'Number'));
  if (move.type.startsWith('roll'))
    await tap(page, String(move.value), inGroup(page, 'The d10 shows'));
  if (move.type === 'dance') await tap(page, names[move.partner], inGroup(page, 'Dance with'));
  if (move.type === 'rumor') await tap(page, /^Start a rumor/);
  if (move.type === 'sit-out') await tap(page, /^Sit out/);
  if (move.type === 'gossip')
    for (const name of [/^Gossip/, new RegExp(`^Rumor ${move.rumor + 1},`)]) await tap(page, name);
  if (move.type === 'write')
    for (const seat of [move.lover, move.beloved, move.holder])
      await tap(page, names[seat], page.getByRole('group', { name: /\?$/ }));
  if (await screenOf(page, 'secret').count())
    await tap(page, /^(Lock it in|Cross my heart|Fold it)/);
}

async function readHeldRumor(page, name, rumor) {
  await tap(page, 'My secrets', page);
  await tap(page, name, page.getByRole('dialog'));
  await openCover(page);
  await tap(page, new RegExp(`^Read rumor ${rumor + 1},`));
  await expect(page.getByText(`Rumor ${rumor + 1}, by`)).toContainText('by');
  await tap(page, 'Done');
}

/** Plays a worked case through the screens. The app asks in seat order, so rumors may be renumbered. */
async function playCase(page, { players, moves }) {
  const names = players.map(({ name }) => name);
  const writes = moves.filter(({ type }) => type === 'write');
  const written = [];
  const left = moves.slice(0, -1);
  const take = (test) => left.splice(left.findIndex(test), 1)[0];
  while (left.length > 0) {
    await toNextChoice(page);
    const numbered = (move) =>
      move.rumor === undefined ? move : { ...move, rumor: written.indexOf(writes[move.rumor]) };
    if (left[0].type === 'read') {
      const { player, rumor } = numbered(left.shift());
      const stored = await storedGame(page);
      const isGossip = stored.moves.some((move) => move.player === player && move.rumor === rumor);
      if (!isGossip) await readHeldRumor(page, names[player], rumor);
      continue;
    }
    const text = await game(page).innerText();
    const asked = names.indexOf(
      text
        .match(/Only for (\w+)|(\w+) (?:shows…|is up|rolls…)/)
        ?.slice(1)
        .find(Boolean),
    );
    const move = take(({ type, player }) =>
      left[0].type === 'roll' ? type === 'roll' : player === asked && type !== 'read',
    );
    await enter(page, numbered(move), names);
    if (move.type === 'write') written.push(move);
  }
  await playOn(page);
}

for (const [way, name] of [
  ['pass', 'sweethearts-five-short'],
  ['fingers', 'sweethearts-crowded-roll-offs'],
]) {
  test(`${name}, played by ${way} with a real die, gets its known scores`, async ({
    page,
    url,
  }) => {
    const record = workedCase(name);
    await openRecord(page, url, {
      ...record,
      moves: [],
      table: { realDice: true, options: { way } },
    });
    await playCase(page, record);
    expect(await shownResult(page)).toEqual({
      scores: record.expect.scores,
      winners: record.expect.winners,
    });
  });
}

test.describe(() => {
  test.use({ serviceWorkers: 'allow', base: '/party/games/' });

  test('a full-length quick game plays in a subfolder with the server stopped', async ({
    page,
    host,
  }) => {
    await goOffline(page, host);
    await startGame(page, host.url, 'sweethearts', { names: NAMES.slice(0, 4), choose: ['Quick'] });
    await playOn(page);
    const { moves } = await expectTrueResult(page);
    expect(moves.filter(({ type }) => type === 'number')).toHaveLength(48);
  });
});

test('the way of picking numbers changes between rounds', async ({ page, url }) => {
  await openRecord(page, url, workedCase('sweethearts-full-game', 16));
  await tap(page, /Pass the device/);
  await page.getByLabel('Show of fingers').check();
  await tap(page, 'Close', page);
  await tap(page, 'Count to three');
  await expect(game(page).getByText('Three', { exact: true })).toBeVisible();
  await tap(page, '7');
  await expect(page.getByRole('heading', { name: 'Bo shows…' })).toBeVisible();
  await tap(page, 'Undo', page);
  await expect(page.getByRole('heading', { name: 'Ada shows…' })).toBeVisible();
});

test('one tap rolls through the misses, shows them, and cannot be undone', async ({
  page,
  url,
}) => {
  await openRecord(page, url, {
    ...workedCase('sweethearts-full-game', 8),
    table: { options: { way: 'quick' } },
  });
  await tap(page, 'Roll the d10');
  const rolls = (await storedGame(page)).moves.slice(8).map(({ value }) => value);
  expect([1, 5]).toContain(rolls.at(-1));
  await expect(page.getByRole('img', { name: `d10 showing ${rolls.at(-1)}` })).toBeVisible();
  await expect(page.getByRole('list', { name: /^Rolls/ }).getByRole('listitem')).toHaveText(
    rolls.toReversed().map((value, index) => `${value}${index ? ', a miss' : ''}`),
  );
  await expect(page.locator('[data-announcer]')).toContainText(`The d10 shows ${rolls.at(-1)}`);
  await expect(button(page, 'Undo')).toBeDisabled();
  await page.reload();
  await settled(page);
  await expect(button(page, 'Undo')).toBeDisabled();
});
