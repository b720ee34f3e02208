import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { decodeJson, sizeFault } from '../src/lib/engine/decode';
import { isFault, type Fault } from '../src/lib/engine/record';
import { readRecord } from '../src/lib/games/reader';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

async function load(file: string): Promise<{ json: unknown } | Fault> {
  // npm runs scripts from the package's folder, not from where the user stands.
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  try {
    return sizeFault((await stat(path)).size) ?? decodeJson(await readFile(path));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { error: `Cannot read ${file}: ${CAUSES[code] ?? message}.` };
  }
}

async function judge(file: string): Promise<object> {
  const loaded = await load(file);
  const read = isFault(loaded) ? loaded : await readRecord(loaded.json);
  if (isFault(read)) return read;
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
