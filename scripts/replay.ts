import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { type Fault, fault, isFault } from '../src/lib/engine/faults';
import { describeReason } from '../src/lib/language/reasons';
import { decodeJson, sizeFault } from '../src/lib/records/decode';
import { readRecord } from '../src/lib/records/reader';
import { englishTranslator } from './messages/catalogs';

const t = englishTranslator();

async function load(file: string): Promise<{ json: unknown } | Fault> {
  // npm runs scripts from the package's folder, not from where the user stands.
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  try {
    return sizeFault((await stat(path)).size) ?? decodeJson(await readFile(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return fault('unreadable-path', { file, errno: code, message });
  }
}

async function judge(file: string): Promise<object> {
  const loaded = await load(file);
  const read = isFault(loaded) ? loaded : await readRecord(loaded.json);
  if (isFault(read)) return { ...read, error: describeReason(read.error, t) };
  const outcome = read.module.game.outcome(read.position.state);
  return { finished: outcome !== null, ...outcome };
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run -s replay -- FILE...');
  process.exitCode = 2;
}
for (const file of files) {
  const line = await judge(file);
  if (isFault(line)) process.exitCode = 1;
  console.log(JSON.stringify(line));
}
