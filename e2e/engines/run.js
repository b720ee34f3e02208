// Plays a game of each kind to the end in WebKit and in Firefox, and checks each result.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readRecord } from '../../src/lib/records/reader';
import { startHost } from '../support/host.js';
import { NAMES, readResultRows, readStoredGame } from '../support/player.js';
import { nextPress } from '../support/policy.js';
import { ENGINES } from './webdriver.js';

const SEATS = { sweethearts: 4, lifeboat: 3, 'dance-battle': 4 };
const SHOTS = '.scratch/engines';

async function until(browser, script, ...args) {
  for (const start = Date.now(); Date.now() - start < 30_000; await sleep(40)) {
    const found = await browser.run(script, ...args);
    if (found && !found.wait) return found;
  }
  throw new Error(`Timed out on:\n${await browser.run(() => document.body.innerText)}`);
}

const withText = (selector, text) =>
  [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(text));

const sceneIsFilled = () =>
  [...document.querySelectorAll('.scene')].every(
    (scene) => scene.querySelector(':scope > * > *').offsetHeight >= scene.clientHeight - 1,
  );

async function play(browser, url, id, shoot) {
  await browser.run(() => localStorage.clear());
  await browser.go(`${url}new/${id}/`);
  await browser.type(
    await until(browser, () => document.querySelector('[placeholder^=Name]')),
    `${NAMES.slice(0, SEATS[id]).join(', ')}\uE007`,
  );
  await sleep(400);
  await browser.click(await until(browser, withText, 'button', 'More options'));
  if (id !== 'dance-battle') await browser.click(await until(browser, withText, 'label', 'Short'));
  await shoot('setup');
  await browser.click(await until(browser, withText, 'button', 'Start the game'));

  const seen = {};
  for (let presses = 0; ; presses++) {
    if (presses === 25) await browser.go(await browser.run(() => location.href));
    const { done, element, screen } = await until(browser, nextPress, (presses * 0.618) % 1);
    if (done) break;
    seen[screen] = (seen[screen] ?? 0) + 1;
    if (seen[screen] === (screen === 'table' ? 22 : 2)) await shoot(screen);
    assert.ok(await browser.run(sceneIsFilled), `The ${screen} screen's scene has collapsed.`);
    // A control that has just appeared takes no tap.
    await sleep(400);
    await browser.click(element);
  }
  await shoot('end');
  const { module, position } = await readRecord(await browser.run(readStoredGame));
  assert.deepEqual(await browser.run(readResultRows), module.game.outcome(position.state));
  return position.moves.length;
}

mkdirSync(SHOTS, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
  const host = await startHost();
  let browser;
  try {
    browser = await ENGINES[name]();
    await browser.go(host.url);
    await until(browser, withText, '[role=status]', 'Ready offline');
    host.stop();
    for (const id of Object.keys(SEATS)) {
      const shoot = async (screen) =>
        writeFileSync(
          `${SHOTS}/${name}-${id}-${screen}.png`,
          await sleep(900).then(browser.screenshot),
        );
      console.log(
        `${browser.version}: ${id} ended rightly after ${await play(browser, host.url, id, shoot)} moves, with the server stopped`,
      );
    }
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    host.stop();
    await browser?.quit();
  }
}
