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
import {
  expect,
  expectTrueResult,
  installAndStopServer,
  test,
  workedCase,
} from './support/test.js';

test.use({ reducedMotion: 'reduce' });

const inGroup = (page, name) => page.getByRole('group', { name, exact: true });

/** Taps through everything that is no decision, up to the next choice. */
async function toNextChoice(page) {
  await playUntil(
    page,
    ({ label }) =>
      !/^(I’m |Pick numbers|Count to|Tap them|Show them|Pass to|Done$|Go on$|Later$|Read it, )/.test(
        label,
      ),
  );
}

async function enter(page, move, names, written) {
  if (move.type === 'sweetheart') await tap(page, names[move.target]);
  if (move.type === 'number') await tap(page, String(move.number), inGroup(page, 'Number'));
  if (move.type.startsWith('roll'))
    await tap(page, String(move.value), inGroup(page, 'The d10 shows'));
  if (move.type === 'dance') await tap(page, names[move.partner], inGroup(page, 'Dance with'));
  if (move.type === 'rumor') await tap(page, /^Start a rumor/);
  if (move.type === 'sit-out') await tap(page, /^Sit out/);
  if (move.type === 'gossip') {
    await tap(page, /^Gossip/);
    if (await inGroup(page, 'Notes to read').count()) {
      const { player, holder } = written[move.rumor];
      const isAlike = (note) => note.player === player && note.holder === holder;
      await button(page, new RegExp(`^From ${names[player]} to ${names[holder]}`))
        .nth(written.slice(0, move.rumor).filter(isAlike).length)
        .click();
      await settled(page);
    }
  }
  if (move.type === 'write')
    for (const seat of [move.lover, move.beloved, move.holder])
      await tap(page, names[seat], page.getByRole('group', { name: /\?$/ }));
  if (await screenOf(page, 'secret').count())
    await tap(page, /^(Lock it in|Cross my heart|Fold it)/);
}

async function readHeldRumor(page, name, author) {
  await tap(page, 'My secrets', page);
  await tap(page, name, page.getByRole('dialog'));
  await openCover(page);
  await tap(page, new RegExp(`^Read the note from ${author}`));
  await expect(page.getByText(`Written by ${author}`)).toBeVisible();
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
      if (!isGossip) await readHeldRumor(page, names[player], names[written[rumor].player]);
      continue;
    }
    const prompt = await page.locator('.whose, .caption h2').filter({ visible: true }).innerText();
    const asked = names.findIndex((name) => new RegExp(`\\b${name}\\b`).test(prompt));
    const move = take(({ type, player }) =>
      left[0].type === 'roll' ? type === 'roll' : player === asked && type !== 'read',
    );
    await enter(page, numbered(move), names, written);
    if (move.type === 'write') written.push(move);
  }
  await playOn(page);
}

for (const [way, name, tag = ''] of [
  ['pass', 'sweethearts-five-short'],
  ['fingers', 'sweethearts-crowded-roll-offs', ' @long'],
]) {
  test(`${name}, played by ${way} with a real die, gets its known scores${tag}`, async ({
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
  test.use({ serviceWorkers: 'allow', base: '/party/games/', reducedMotion: 'no-preference' });

  test('a full-length quick game plays in a subfolder with the server stopped', async ({
    page,
    host,
  }) => {
    await installAndStopServer(page, host);
    await startGame(page, host.url, 'sweethearts', {
      names: NAMES.slice(0, 4),
      choose: ['Quick draw', 'Full'],
    });
    await playOn(page);
    const { moves } = await expectTrueResult(page);
    expect(moves.filter(({ type }) => type === 'number')).toHaveLength(48);
  });
});

test('the way of picking numbers changes between rounds', async ({ page, url }) => {
  await openRecord(page, url, workedCase('sweethearts-full-game', 16));
  await playUntil(page, ({ label }) => label === 'Pick numbers');
  await tap(page, /Pass the device/);
  await page.getByLabel('Show of fingers').check();
  await tap(page, 'Close', page);
  await tap(page, 'Count to three');
  await expect(game(page).locator('.counting')).toHaveText('3');
  await tap(page, '7');
  await expect(page.getByRole('heading', { name: 'Bo shows…' })).toBeVisible();
  await tap(page, 'Undo', page);
  await expect(page.getByRole('heading', { name: 'Ada shows…' })).toBeVisible();
});

test('one tap rolls through the misses, shows them, and is undone only if the table agrees', async ({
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
  await page.reload();
  for (const name of ['Undo', 'Not now']) await tap(page, name, page);
  expect((await storedGame(page)).moves.slice(8).map(({ value }) => value)).toEqual(rolls);
  for (const name of ['Undo', 'We agree']) await tap(page, name, page);

  expect(await storedGame(page)).toMatchObject({ moveCount: 8, notes: [{ kind: 'went-back' }] });
  for (const name of ['Scoresheet', 'Log']) await tap(page, name, page);
  await expect(page.getByRole('dialog')).toContainText('The table went back past a roll');
});

test('a gossip with one new rumor to read is not asked which', async ({ page, url }) => {
  const { moves } = workedCase('sweethearts-full-game');
  const gossip = moves.findIndex(({ type }) => type === 'gossip');
  const record = workedCase('sweethearts-full-game', gossip);
  await openRecord(page, url, { ...record, table: { options: { way: 'quick' } } });
  await tap(page, /^Gossip/);
  await expect.poll(async () => (await storedGame(page)).moves[gossip]).toEqual(moves[gossip]);
});

test('a gossip is asked for a rumor, and no longer for a partner', async ({ page, url }) => {
  const { moves } = workedCase('sweethearts-full-game');
  // Late, with several rumors about, and alone on the number.
  const gossip = moves.findLastIndex(
    ({ type }, at) =>
      type === 'gossip' && moves[at - 1].type === 'roll' && moves[at + 1].type === 'read',
  );
  const record = workedCase('sweethearts-full-game', gossip);
  await openRecord(page, url, { ...record, table: { options: { way: 'quick' } } });
  const partners = page.getByRole('group', { name: 'Dance with' }).getByRole('button');
  await expect(partners.first()).toBeVisible();
  await tap(page, /^Gossip/);
  await expect(game(page)).toContainText('Tap the note you want to read.');
  await expect(inGroup(page, 'Notes to read').getByRole('button').first()).toBeVisible();
  await expect(game(page)).not.toContainText('tap a partner');
  await expect(partners).toHaveCount(0);
  await tap(page, 'Do something else');
  await expect(game(page)).toContainText('tap a partner');
  await expect(partners.first()).toBeVisible();
});

test('a holder is offered a note as it arrives, and it fills the screen', async ({ page, url }) => {
  const { moves } = workedCase('sweethearts-full-game');
  const at = moves.findIndex(({ type }) => type === 'write');
  const { holder, lover, beloved } = moves[at];
  await page.setViewportSize({ width: 390, height: 844 });
  await openRecord(page, url, workedCase('sweethearts-full-game', at + 1));
  await tap(page, `Read it, ${NAMES[holder]}`);
  await expect(screenOf(page, 'privacy')).toBeVisible();
  await openCover(page);
  const note = page.getByText(`${NAMES[lover]} loves ${NAMES[beloved]}`);
  expect((await note.boundingBox()).height).toBeGreaterThan(844 / 2);
  await tap(page, 'Done');
  await expect(game(page).getByRole('heading')).toHaveText(`${NAMES[holder]} has read it!`);
});
