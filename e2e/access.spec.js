import axe from 'axe-core';
import { NAMES, playOn, startGame } from './support/player.js';
import { expect, expectTrueResult, test } from './support/test.js';
import { SIZES, TABLES, tourGame, tourSite } from './support/tour.js';

test.use({ reducedMotion: 'reduce' });

/** Runs in the page, and lists what does not fit. */
function misfits(isLargeText) {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const label = (element) =>
    `${element.tagName}.${element.classList[0]} ${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}`;
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const faults =
    document.documentElement.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  // A table may have more columns than any screen is wide, and scrolls within its own frame.
  for (const box of shown('*:not(:has(> table), input)')) {
    if (
      box.scrollWidth > box.clientWidth + 1 &&
      /auto|scroll/.test(getComputedStyle(box).overflowX)
    )
      faults.push(`${label(box)} scrolls sideways`);
  }
  for (const target of shown('button, a.button, input, summary')) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 43.5)
      faults.push(`${label(target)} is ${Math.round(width)} by ${Math.round(height)}`);
  }
  const [next] = shown('[data-screen] :is(.primary, .controls button), footer .primary');
  if (next && !isLargeText && root === document.body) {
    const { left, top, width, height } = (
      shown('[data-screen] .primary')[0] ?? next
    ).getBoundingClientRect();
    if (!document.elementFromPoint(left + width / 2, top + height * 0.8)?.closest('.button'))
      faults.push('the next action is out of view');
  }
  return faults;
}

function inspector(page, problems) {
  const twoFrames = () =>
    page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  const fit = async (where, isLargeText = false) => {
    await twoFrames();
    for (const fault of await page.evaluate(misfits, isLargeText))
      problems.add(`${where}: ${fault}`);
  };
  return async (kind) => {
    await page.locator('.settling').waitFor({ state: 'detached' });
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await fit(`${kind} at ${width}`);
      if (width !== 390 && width !== 1180) continue;
      const colorScheme = width === 390 ? 'dark' : 'light';
      await page.emulateMedia({ colorScheme });
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'], preload: false }),
      );
      for (const { id, nodes } of violations)
        problems.add(
          `${kind} in ${colorScheme}: ${id} at ${nodes[0].html.slice(0, 120)} ${nodes[0].any[0]?.message ?? ''}`,
        );
    }
    await page.setViewportSize({ width: 390, height: 844 });
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await fit(`${kind} with large text`, true);
    await page.evaluate(() => (document.documentElement.style.fontSize = ''));
  };
}

for (const [name, table] of [...Object.entries(TABLES), ['the pages outside a game']]) {
  test(`every screen of ${name} passes axe in both themes, and fits six sizes and large text`, async ({
    page,
    url,
  }) => {
    const problems = new Set();
    await (table
      ? tourGame(page, url, table, inspector(page, problems))
      : tourSite(page, url, inspector(page, problems)));
    expect([...problems]).toEqual([]);
  });
}

const SHORT = {
  sweethearts: { names: NAMES.slice(0, 4), choose: ['Taster'] },
  lifeboat: { names: NAMES.slice(0, 3), choose: ['Dash'] },
  'dance-battle': { names: NAMES.slice(0, 3) },
};

async function pressByKeyboard(element, page) {
  const focus = await page.evaluate(
    () => document.activeElement.closest('[data-screen]') && document.activeElement.tagName,
  );
  expect(['H2', 'BUTTON']).toContain(focus);
  for (let tabs = 0; tabs < 60; tabs++) {
    const key = await element.evaluate((target) => {
      if (!target.isConnected) return null;
      if (target === document.activeElement) return 'Enter';
      return document.activeElement.compareDocumentPosition(target) &
        Node.DOCUMENT_POSITION_FOLLOWING
        ? 'Tab'
        : 'Shift+Tab';
    });
    if (key) await page.keyboard.press(key);
    if (!key || key === 'Enter') return;
  }
  throw new Error('The keyboard never reached the control.');
}

for (const [id, table] of Object.entries(SHORT)) {
  test(`${id} is played to the end by keyboard, with the focus always in the game`, async ({
    page,
    url,
  }) => {
    await startGame(page, url, id, table);
    await playOn(page, { press: pressByKeyboard });
    await expectTrueResult(page);
    await expect(page.getByRole('heading', { name: /win/ })).toBeFocused();
  });

  test(`${id} is played to the end with text at 200%`, async ({ page, url }) => {
    await startGame(page, url, id, table);
    await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
    await playOn(page);
    await expectTrueResult(page);
  });
}
