import { expect, test } from 'vitest';
import { isolate } from '../src/lib/players/names';
import { toCsv } from '../src/lib/records/csv';

test('in CSV a name stays text and a score stays a number', () => {
  const rows = [
    ['=1+1', -3],
    ['-Bo', 1.5],
    ['@x', null],
    ['007', 0],
    ['1/2', 0],
    ['Say "hi", Zoë', 2],
    [isolate('نور'), 2],
  ];
  expect(toCsv([{ columns: ['+Player', 'Total'], rows }])).toBe(
    `\ufeff"'+Player","Total"\r\n"'=1+1",-3\r\n"'-Bo",1.5\r\n"'@x",\r\n"'007",0\r\n"'1/2",0\r\n"Say ""hi"", Zoë",2\r\n"نور",2\r\n`,
  );
});
