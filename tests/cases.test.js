import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caseNames, CASES, loadCase } from './support.js';

function replay(...files) {
  // On Windows, npm is a batch file, which only a shell can run.
  const command = `npm run -s replay -- ${files.map((file) => `"${file}"`).join(' ')}`;
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    encoding: 'utf8',
  });
  return {
    status,
    stderr,
    lines: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test('the replay command gives every worked case its answer, and fails for the refused ones', () => {
  const { status, lines } = replay(...caseNames.map((name) => `${CASES}/${name}.json`));
  const answers = caseNames.map((name) => loadCase(name).expect);
  expect(answers).toHaveLength(32);
  expect(lines).toEqual(
    answers.map((answer) => (answer.error ? { ...answer, error: expect.any(String) } : answer)),
  );
  expect(status).toBe(1);
});

test('it reads a file saved by Notepad, and exits 0', () => {
  const record = loadCase('lifeboat-shared-win');
  const file = join(mkdtempSync(join(tmpdir(), 'parlour-')), 'my game.txt');
  writeFileSync(
    file,
    `\ufeff${JSON.stringify(record, null, 2).replaceAll('\n', '\r\n')}`,
    'utf16le',
  );
  expect(replay(file)).toMatchObject({ status: 0, lines: [record.expect] });
});

test('it names a missing file and a folder, and goes on to the next', () => {
  expect(replay('nowhere.json', CASES, `${CASES}/sweethearts-in-progress.json`)).toMatchObject({
    status: 1,
    lines: [
      { error: 'Cannot read nowhere.json: there is no such file.' },
      { error: `Cannot read ${CASES}: it is a folder.` },
      { finished: false },
    ],
  });
});

test('it explains itself when given no file', () => {
  expect(replay()).toMatchObject({
    status: 2,
    lines: [],
    stderr: expect.stringContaining('Usage'),
  });
});
