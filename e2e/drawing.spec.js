// Counts of what a tap has the browser do. Unlike times, they are the same on every machine.
import { partyPlans } from '../tests/plans.js';
import { namesFor, playOn, settled, spotOfOffer, startGame } from './support/player.js';
import { expect, test } from './support/test.js';
import { SETUPS, tourGame, tourSite } from './support/tour.js';

test.use({ reducedMotion: 'reduce' });

/** The most elements that each kind of screen may have at a full table. A new game gets the usual. */
const USUAL = { page: 300, table: 500, privacy: 50, secret: 100, result: 650, dialog: 450 };
const BUDGETS = {
  sweethearts: { page: 520, table: 600, secret: 300 },
  // Its fullest screen draws every couple twice: on the floor, and as a choice to back.
  'dance-battle': { page: 950, table: 1150, secret: 680, result: 750 },
  gatecrasher: { page: 700, table: 620 },
};

/** Runs in the page. The table that waits under a cover is not drawn, and a dialog counts by itself. */
function countElements() {
  const main = document.querySelector('[data-screen]');
  const dialog = document.querySelector('dialog[open]');
  const all = [...(dialog ?? main ?? document.body).querySelectorAll('*')];
  return {
    kind: dialog ? 'dialog' : (main?.dataset.screen ?? 'page'),
    count: all.filter((one) => !one.closest('main > [inert]')).length,
  };
}

/** Runs in the page, and waits for a frame. What has to be measured before it can be drawn. */
async function measuredSizes() {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const sizes = (selector) =>
    [...document.querySelectorAll(`${selector}:not(main > [inert] *)`)]
      .map((one) => `${one.clientWidth}×${one.clientHeight}`)
      .join();
  return {
    board: sizes(':is(.scene, .secret .floor)'),
    pad: sizes(':is(.pad, .with-pad .words > div)'),
    // A clock or a count of three lays the page out by itself.
    isTicking: document.querySelector('main [role=timer], .scene [aria-live]') !== null,
  };
}

function elementChecker(page, id, problems) {
  const budget = { ...USUAL, ...BUDGETS[id] };
  return async (where) => {
    const { kind, count } = await page.evaluate(countElements);
    if (count > budget[kind]) problems.add(`${where}: ${count} elements, over ${budget[kind]}`);
  };
}

for (const { id, seats } of partyPlans) {
  test(`${id} for ${seats.max} keeps to its elements, and a tap is one layout unless something must be measured`, async ({
    page,
    url,
  }) => {
    await startGame(page, url, id, { names: namesFor(seats, seats.max) });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable');
    const layoutsSoFar = async () =>
      (await devtools.send('Performance.getMetrics')).metrics.find(
        ({ name }) => name === 'LayoutCount',
      ).value;
    const problems = new Set();
    const checkElements = elementChecker(page, id, problems);
    let [label, atTable, isEarly] = ['', 0, true];
    await playOn(page, {
      before(press) {
        [label, isEarly] = [press.label, press.count < 6];
        atTable += Number(press.screen === 'table');
        return atTable > 16 ? 'stop' : undefined;
      },
      async press() {
        const { x, y } = await page.evaluate(spotOfOffer);
        const before = await page.evaluate(measuredSizes);
        const start = await layoutsSoFar();
        await page.mouse.click(x, y);
        await settled(page);
        // A cover's button comes alive by itself, which on a slow machine falls within any tap.
        if (isEarly) await expect(page.locator('.cover [aria-disabled=true]')).toHaveCount(0);
        const after = await page.evaluate(measuredSizes);
        const layouts = (await layoutsSoFar()) - start;
        await checkElements(label);
        const measured = ['board', 'pad'].filter(
          (part) => after[part] !== before[part] && (after[part] || part === 'pad'),
        );
        if (before.isTicking || after.isTicking) return;
        if (layouts > 1 + measured.length) problems.add(`${label}: ${layouts} layouts`);
      },
    });
    expect([...problems]).toEqual([]);
  });

  test(`${id}'s scene keeps its size through most taps`, async ({ page, url }) => {
    // A hint takes room, once.
    await page.goto(url);
    await page.evaluate(() => (localStorage['parlour.settings'] = '{"byHand":true,"hints":false}'));
    await startGame(page, url, id, { names: namesFor(seats, seats.min + 1) });
    const heights = [];
    await playOn(page, {
      async before({ screen }) {
        if (screen === 'table') heights.push((await page.locator('.scene').boundingBox()).height);
        return heights.length > 20 ? 'stop' : undefined;
      },
    });
    const changes = heights.slice(1).filter((height, at) => height !== heights[at]);
    expect(changes.length / heights.length, heights.join(' ')).toBeLessThan(0.25);
  });

  test(`every screen of ${id} for ${seats.max} keeps to its elements @long`, async ({
    page,
    url,
  }) => {
    const problems = new Set();
    await tourGame(page, url, SETUPS[`${id}-${seats.max}`], elementChecker(page, id, problems));
    expect([...problems]).toEqual([]);
  });
}

test('every page outside a game keeps to its elements', async ({ page, url }) => {
  const problems = new Set();
  await tourSite(page, url, elementChecker(page, 'site', problems));
  expect([...problems]).toEqual([]);
});
