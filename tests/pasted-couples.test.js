import { beforeEach, describe, expect, test, vi } from 'vitest';
import { swapRoles } from '../src/lib/games/dance-battle/ui/setup/abilities';
import { readEntries } from '../src/lib/games/dance-battle/ui/setup/couples/read-entries';
import {
  withKeptPoints,
  withNumberedPoints,
} from '../src/lib/games/dance-battle/ui/setup/missing-points';
import { readPastedTable } from '../src/lib/games/dance-battle/ui/setup/pasted-table';
import { withName } from '../src/lib/players/couples';

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
  return () => vi.unstubAllGlobals();
});

const couple = (name, dex, int, nobility = 0, bonus = 0, partners = name.split(' & ')) => ({
  name,
  dex,
  int,
  nobility,
  bonus,
  partners,
});
const PARTY = [couple('Valeros & Seoni', 3, 1, 1), couple('Kyra & Ezren', -1, 4)];

describe('pasted couples', () => {
  test.each([
    'Valeros & Seoni: Dex +3, Int +1, nobility 1\nKyra & Ezren: Dex −1, Int +4',
    '1. Valeros & Seoni (DEX 3; INT 1; Knowledge (nobility))\r\n2. Kyra & Ezren (Int 4, Dex -1, no nobility)',
    'Our party:\n- **Valeros & Seoni** - +3 Dex, +1 Int, nobility: yes\n- **Kyra & Ezren** - -1 Dex, +4 Int',
    'Valeros (Dex +3) & Seoni (Int +1, nobility)\nKyra (Dex -1) and Ezren (Int +4)',
    'Valeros & Seoni\nDex 16 (+3)\nInt 12 (+1), nobility 1\n\nKyra & Ezren\nDex 8 (-1), Int 18 (+4)',
    'Valeros & Seoni\tDex 3\tInt 1\tnobility 1\nKyra & Ezren\tDex -1\tInt 4',
    'Valeros: Dex +3, Int +0\nSeoni: Dex +2, Int +1, nobility 1\nKyra: Dex -1\nEzren: Int +4',
    'Valeros & Seoni: GE +3, IN +1, Adel 1\nKyra & Ezren: Des -1, Inteligencia +4',
    'Valeros & Seoni：敏捷力＋３、知力＋１、貴族１\nKyra & Ezren: الرشاقة -١، الذكاء ٤',
    'Couple\tDex\tInt\tNobility\nValeros & Seoni\t3\t1\t1\nKyra & Ezren\t-1\t4\t',
    'Int mod;Name;Dex;Dex mod;Knowledge (nobility);DMB\n1;Valeros & Seoni;16;+3;1;5\n4;Kyra & Ezren;8;-1;0;3',
    'Partner 1,Dex,Partner 2,Int,Nobility\nValeros,3,Seoni,1,1\nKyra,-1,Ezren,4,0',
    'Partner 1,Dex,Int,Partner 2,Dex,Int,Nobility\nValeros,3,0,Seoni,2,1,1\nKyra,-1,0,Ezren,-1,4,0',
    '| Character | Player | Dex | Int | Nobility? |\n|-|-|-|-|-|\n| Valeros | Sam | +3 | 0 | no |\n| Seoni | Jo | +2 | +1 | yes |\n| Kyra | Al | -1 | 0 | |\n| Ezren | Di | -1 | +4 | |',
    'Name,Couple,Dex,Int,Nobility\nValeros,1,3,0,x\nKyra,2,-1,0,\nSeoni,1,2,1,\nEzren,2,-1,4,',
    'Valeros & Seoni\t3\t1\t1\nKyra & Ezren\t-1\t4\t0',
    'Valeros,Seoni,3,1,1\nKyra,Ezren,-1,4',
    'Valeros & Seoni +3 +1 1\nKyra & Ezren -1 +4',
    'Name Int Dex Nobility\nValeros & Seoni 1 3 1\nKyra & Ezren 4 -1 0',
    'Valeros\t+3\t+0\t1\nSeoni\t+2\t+1\nKyra\t-1\t+0\nEzren\t-1\t+4',
  ])('are read from %j', (text) => {
    expect(readEntries(text)).toMatchObject({ entries: PARTY, choices: { gameMaster: true } });
  });

  test.each([
    'Valeros: Dex +1, Int +2\nSeoni: Dex +4, Int +0',
    'Valeros (Int +2) & Seoni (Dex +4)',
    'Valeros & Seoni: Seoni’s Dex +4, Valeros’s Int +2',
    'Valeros & Seoni: Dex +4 (Seoni), Int +2 (Valeros)',
  ])('keep each number with its owner in %j', (text) => {
    expect(readEntries(text).entries).toEqual([
      couple('Valeros & Seoni', 4, 2, 0, 0, ['Seoni', 'Valeros']),
    ]);
  });

  test('may have a team’s name, or only a DMB', () => {
    expect(readEntries('The Rivals: DMB +7\nLes Lions: Dex 1, Int 0, bonus -2').entries).toEqual([
      { name: 'The Rivals', dex: 2, int: 2, nobility: 0, bonus: 3 },
      { name: 'Les Lions', dex: 1, int: 0, nobility: 0, bonus: -2 },
    ]);
  });

  test('come with a note of what was left out', () => {
    expect(readEntries('Ball\n\nCouple,Dex,Int,HP\nA & B,1,2,30').leftOut).toEqual({
      rows: ['Ball'],
      columns: ['HP'],
    });
    expect(readEntries('A & B: Dex +1, Int +2, Cha +3').leftOut.rows).toEqual(['Cha +3']);
  });

  test.each([
    ['A & B: Dex +1, Int 0\n\nC & D: Dex +11', /^Row 3: Dexterity .* from −5 to 10, not “\+11”/],
    ['A & B: Dex 16, Int 12', /^Row 1: Dexterity 16 looks like an ability score.*\+3\.$/],
    ['Name,Dex,Int\nA & B,1,10', /^Row 2: Intelligence 10 looks like an ability score/],
    ['Name,Dex,Int\nA & B,1,2\nC & D,1.5,two', /^Row 3: Dexterity .* not “1.5”/],
    ['Name,Dex,Int\nA & B,1,2\nC, Jr & D,1,2', /^In row 3/],
    ['Name,Dex,Int\nA & B,1,2\n,3,2', /^Row 3, .* needs a name/],
    ['A & B: Dex 1, Int 1, nobility 3', /^Row 1: Nobility .* from 0 to 2/],
    ['A & B: Dex 1, Int 1, DMB 5', /^Row 1: the DMB is given as 5, .* make \+2/],
    ['A & B: Dex +1, Dex +2', /^In row 1/],
    ['A & B: Dex +1, Int two', /^In row 1/],
    ['A & B: Dex +1, +2', /^In row 1/],
    ['A & B\t1\t2\nC & D\t(1)\t4\t2', /^In row 2/],
    ['Couple,Dex,Int\nA & B,,1', /^Row 2: Dexterity is missing for A & B/],
    ['A & B +5', /^In row 1/],
    ['A & B,1,2\nC & D,3', /^In row 2/],
    ['A & B,1,2\nC & D,x,3', /^In row 2/],
    ['A & B,1,2,0,0,7', /^In row 1/],
    ['Al: Dex 1, Int 1\nBo: Dex 2, Int 2\nCy: Dex 3, Int 0', /^Row 3: there is no partner for Cy/],
  ])('are refused, by row and cause, in %j', (text, message) => {
    expect(readEntries(text)).toEqual({ problem: expect.stringMatching(message) });
  });

  test('are refused in a line that is far too long', () => {
    expect(readEntries(`A & B: Dex +1, Int 2 ${'- '.repeat(999)}x`).problem).toMatch(/^In row 1/);
  });

  test.each([
    'Ada, Dex, Bo',
    '1. Dex 2. Des 3. Bo',
    'Ada +1\nDex +1\nBo',
    'Ada & Bo\nCy & Dee',
    '1. Ada & Bo 2. Cy & Dee',
    'Name,Age,Table\nAda & Bo,31,2\nCy & Dee,40,1',
    'Dex\t34\nAda\t31',
    'Team 1, Team 2',
  ])('are not seen in the guest list %j', (text) => {
    expect(readEntries(text)).toBeNull();
  });
});

describe('a person’s numbers', () => {
  const swapped = (entrant) => ({ ...entrant, ...swapRoles(entrant).change });

  test('stay theirs when the partners swap, and come back with the next swap', () => {
    const before = couple('Valeros & Seoni', 5, -1);
    const after = swapped(before);
    expect(after).toEqual(couple('Valeros & Seoni', 2, 2, 0, 0, ['Seoni', 'Valeros']));
    expect(swapped({ ...after, dex: 4 })).toEqual(before);
    expect(swapped(before).dex).toBe(4);
  });

  test('are all known after a paste of characters, whichever comes first in the name', () => {
    const [pasted] = readEntries('Valeros: Dex +3, Int -1\nSeoni: Dex +0, Int +1').entries;
    expect(swapRoles(pasted)).toEqual({
      change: { partners: ['Seoni', 'Valeros'], dex: 0, int: -1 },
      isKnown: true,
    });
    expect(withName(pasted, 'Seoni & Valeros').partners).toEqual(['Valeros', 'Seoni']);
  });
});

test('maneuvers pasted with no points keep those of their namesakes, and the rest can be numbered', () => {
  const { rows } = readPastedTable('Lift DC 30\nbox step DC 6\nWhisk DC 18\nBow DC 5\nDip DC 19');
  const kept = withKeptPoints(rows, [{ name: 'Whisk', dc: '18', points: '40' }]);
  expect(kept.map(({ points }) => points)).toEqual(['', '1', '40', '', '']);
  expect(withNumberedPoints(kept).map(({ points }) => points)).toEqual([
    '42',
    '1',
    '40',
    '1',
    '41',
  ]);
});
