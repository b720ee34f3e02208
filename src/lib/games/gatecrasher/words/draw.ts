import * as v from 'valibot';
import { readLocal, writeLocal } from '../../../device/local';
import { pick, type Random } from '../../../engine/random';
import { t } from '../../../language/messages.svelte';
import { nameKey } from '../../../players/names';
import { inPlay, type WordChoice } from './choice';
import { idsOf, loadWords, type Password, wordById } from './themes.svelte';

// This tells the password in hand, so no screen shows or counts it, and no backup holds it.
const KEY = 'used-passwords';
/** How many other words come between a word and its return, where the theme has twice as many. */
const REST = 10;

const keysSchema = v.fallback(v.array(v.string()), []);
const memorySchema = v.fallback(
  v.record(v.string(), v.object({ used: keysSchema, latest: keysSchema })),
  () => ({}),
);

const memoryOfList = (name: string): string => `list ${nameKey(name)}`;

function drawUnused(theme: string, keys: string[], random: Random): string {
  const memory = v.parse(memorySchema, readLocal(KEY));
  const { used = [], latest = [] } = memory[theme] ?? {};
  const unused = keys.filter((key) => !used.includes(key));
  const left = unused.length > 0 ? unused : keys;
  const resting = latest.slice(0, Math.floor(keys.length / 2));
  const rested = left.filter((key) => !resting.includes(key));
  const key = pick(random, rested.length > 0 ? rested : left);
  memory[theme] = {
    used: unused.length > 0 ? [...used, key] : [key],
    latest: [key, ...latest].slice(0, REST),
  };
  writeLocal(KEY, memory);
  return key;
}

export function keepUsedWords(formerName: string, name: string): void {
  const { [memoryOfList(formerName)]: kept, ...rest } = v.parse(memorySchema, readLocal(KEY));
  if (kept) writeLocal(KEY, { ...rest, [memoryOfList(name)]: kept });
}

/** Remembers the word as used on this device. Rejects, and uses none up, if the words cannot be loaded. */
export async function drawPassword(
  choice: WordChoice,
  language: string,
  random: Random,
): Promise<Password> {
  const source = pick(random, inPlay(choice));
  if (typeof source === 'string') {
    await loadWords(language).catch((cause) => {
      // The table shows the error as text, which a name would start with "Error:".
      throw Object.assign(new Error(t('gatecrasher.words.not-loaded'), { cause }), { name: '' });
    });
    return wordById(language, drawUnused(source, idsOf(source), random))!;
  }
  const keys = source.words.map(nameKey);
  const key = drawUnused(memoryOfList(source.name), keys, random);
  return { theme: source.name, word: source.words[keys.indexOf(key)] };
}
