import { expect, test } from 'vitest';
import { readNameList } from '../src/lib/players/name-list';

const splitNames = (...given) => readNameList(...given).names;

test.each([
  'Ada\nBo Li\nCy',
  '\ufeff Ada \r\n\r\n Bo \u00a0 Li\r\nCy\r\n',
  'Ada, Bo Li; Cy,',
  'Ada\tBo Li\tCy',
  '1. Ada\n2) Bo Li\n(3) Cy',
  '1 - Ada\n2: Bo Li\n#3 Cy',
  '1. Ada 2. Bo Li 3. Cy',
  '1\tAda\n2\tBo Li\n3\tCy',
  '1 Ada\n2 Bo Li\n3 Cy',
  '- Ada\n* Bo Li\n•Cy\n-',
  '- [ ] Ada\n- [x] Bo Li\n– Cy',
  'a) Ada\nb) Bo Li\nc) Cy',
  '"Ada","Bo Li","Cy"',
  'Ada, Bo Li, and Cy',
  'Ada, Bo Li and Cy',
  'Ada，Bo Li、Cy',
  'Ada, Bo Li, and Cy.',
  'Ada, Bo Li and Cy!',
  'Ada, Bo Li & Cy',
  '1. Ada.\n2. Bo Li.\n3. Cy.\n4.',
  '1\nAda\n2\nBo Li\n3\nCy',
  '1\tAda\n2\tBo Li\n3\tCy\n4\t',
  'Players:\nAda\nBo Li\nCy',
  'Players:\nAda, Bo Li and Cy.\n',
  'Players: Ada, Bo Li, Cy',
  'Coming tonight: Ada, Bo Li and Cy',
  'Team A:\nAda\nBo Li\n\nTeam B:\nCy',
  'Player 1: Ada\nPlayer 2: Bo Li\nPlayer 3: Cy',
  '## Game night\n\n- Ada\n- Bo Li\n---\n- Cy',
  '**Players:**\n- Ada\n- Bo Li\n- Cy',
  'Name\nAda\nBo Li\nCy',
  'Ada\t12\nBo Li\t-7\nCy\t1.5',
  '#,Name,Brings\n1,Ada,cake\n2,Bo Li,\n3,Cy,ice',
  'sep=;\r\nName;Age\r\nAda;31\r\n;\r\nBo Li;8\r\nCy;40\r\n',
])('%j is a list of three', (text) => expect(splitNames(text)).toEqual(['Ada', 'Bo Li', 'Cy']));

test('what belongs to a name stays', () => {
  expect(splitNames('Ada and Bo, Cy and Dee', true)).toEqual(['Ada and Bo', 'Cy and Dee']);
  const names = [
    'J. R.',
    '50 Cent',
    'Anne-Marie',
    'Ada & Bo',
    '=1+1',
    '👩🏽‍🚀',
    'نور',
    'Zoë',
    'Sam B.',
    'Al Jr.',
    '3.14',
  ];
  expect(splitNames(names.join('\n'))).toEqual(names);
});

test.each([
  ['Ada, 007, Cy', ['Ada', '007', 'Cy']],
  ['Ada\n007\n42', ['Ada', '007', '42']],
  ['1. Ada\n2. 007', ['Ada', '007']],
  ['1\tAda\n2\t007', ['Ada', '007']],
  ['Ada, Bo, and 007.', ['Ada', 'Bo', '007']],
  ['Ada\n007.', ['Ada', '007']],
  ['Ada, Bo, and 42.\n', ['Ada', 'Bo', '42']],
  ['1, 2, 3', ['1', '2', '3']],
  ['"Li, Bo",Ada', ['Li, Bo', 'Ada']],
  ['Ada: red\nBo: blue', ['Ada: red', 'Bo: blue']],
])('%j seats %j', (text, names) => expect(splitNames(text)).toEqual(names));

test('what is left out is reported', () => {
  expect(readNameList('Players:\nAda\t007\nBo\t12').leftOut).toEqual(['Players:', '007', '12']);
});
