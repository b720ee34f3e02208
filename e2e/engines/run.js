// Plays a game of each kind to the end in WebKit and in Firefox, and checks each result.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { FORMAT_VERSION, GAME_FORMAT } from '../../src/lib/engine/record';
import { findGame } from '../../src/lib/games/catalog';
import { readRecord } from '../../src/lib/records/reader';
import { partyPlans } from '../../tests/plans.js';
import { startHost } from '../support/host.js';
import { NAMES, readResultRows, readStoredGame } from '../support/player.js';
import { nextPress } from '../support/policy.js';
import { watchWorkers } from '../support/worker.js';
import { ENGINES } from './webdriver.js';

const RELOAD_AT = 15;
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

/** WebKit shows a part late if it and something around it both ease their visibility. */
function nestedFades() {
  const fading = [...document.querySelectorAll('main *')].filter((element) =>
    getComputedStyle(element).transitionProperty.includes('visibility'),
  );
  return fading
    .filter((inner) => fading.some((outer) => outer !== inner && outer.contains(inner)))
    .map((inner) => inner.getAttribute('class'));
}

/** Runs in the page. */
function chooseFile(text) {
  const input = document.querySelector('input[type=file]');
  if (!input) return false;
  const chosen = new DataTransfer();
  chosen.items.add(new File([text], 'game.json'));
  input.files = chosen.files;
  input.dispatchEvent(new Event('change', { bubbles: true }));
  return true;
}

/** A short game with no moves yet. Where a game has sharp players, the last seat is one. */
async function newRecord({ id, plan }) {
  const { director } = (await findGame(id).loadRules()).default;
  const players = NAMES.slice(0, plan.screens.short.seats).map((name) => ({ name }));
  if (director.computers?.sharp) Object.assign(players.at(-1), { computer: true, level: 'sharp' });
  const rules = plan.shortRules;
  return { format: GAME_FORMAT, version: FORMAT_VERSION, game: id, players, rules, moves: [] };
}

async function play(browser, url, record, shoot) {
  await browser.go(`${url}new/${record.game}/`);
  await until(browser, () => document.querySelector('input'));
  await shoot('setup');
  await browser.go(`${url}games/`);
  await until(browser, chooseFile, JSON.stringify(record));

  let answers = 0;
  async function countAnswers() {
    const { postMessage, terminate } = await browser.run(watchWorkers);
    assert.equal(terminate, 0, 'The sharp players’ worker failed.');
    answers += postMessage;
  }

  const seen = {};
  for (let presses = 0; ; presses++) {
    if (presses === RELOAD_AT) {
      await countAnswers();
      await browser.go(await browser.run(() => location.href));
    }
    if (presses === 0 || presses === RELOAD_AT) await browser.run(watchWorkers);
    const { done, element, screen } = await until(browser, nextPress, (presses * 0.618) % 1);
    if (done) break;
    seen[screen] = (seen[screen] ?? 0) + 1;
    if (seen[screen] === (screen === 'table' ? 22 : 2)) await shoot(screen);
    assert.ok(await browser.run(sceneIsFilled), `The ${screen} screen's scene has collapsed.`);
    if (seen[screen] % 10 === 2) assert.deepEqual(await browser.run(nestedFades), []);
    // A control that has just appeared takes no tap.
    await sleep(400);
    await browser.click(element);
  }
  await shoot('end');
  const { module, position } = await readRecord(await browser.run(readStoredGame));
  assert.deepEqual(await browser.run(readResultRows), module.game.outcome(position.state));
  await countAnswers();
  const hasSharp = record.players.some(({ computer }) => computer);
  assert.equal(answers > 0, hasSharp, `The worker was asked ${answers} times.`);
  return `${position.moves.length} moves and ${answers} answers from the worker`;
}

/** Those that the command names, or all if it names none. */
function chosen(names) {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}

const [engines, games] = [Object.keys(ENGINES), partyPlans.map(({ id }) => id)];
const unknown = process.argv.slice(2).find((word) => ![...engines, ...games].includes(word));
if (unknown) {
  console.error(`There is no "${unknown}". Choose from: ${[...engines, ...games].join(', ')}.`);
  process.exit(2);
}

mkdirSync(SHOTS, { recursive: true });
for (const name of chosen(engines)) {
  const host = await startHost();
  let browser;
  try {
    browser = await ENGINES[name]();
    await browser.go(host.url);
    await until(browser, withText, '[role=status]', 'Ready offline');
    host.stop();
    for (const id of chosen(games)) {
      const record = await newRecord(partyPlans.find((one) => one.id === id));
      const shoot = async (screen) =>
        writeFileSync(
          `${SHOTS}/${name}-${id}-${screen}.png`,
          await sleep(900).then(browser.screenshot),
        );
      console.log(
        `${browser.version}: ${id} ended rightly after ${await play(browser, host.url, record, shoot)}, with the server stopped`,
      );
    }
  } catch (error) {
    console.error(`${name}: ${error.message}`);
    process.exitCode = 1;
    const shot = await browser?.screenshot().catch(() => null);
    if (shot) writeFileSync(`${SHOTS}/${name}-failure.png`, shot);
  } finally {
    host.stop();
    await browser?.quit();
  }
}
