import { sizeFault } from '../engine/decode';
import { describeFault, isFault, type Fault } from '../engine/record';
import { mergeIn, type Merged } from '../storage/merge';
import { describeTrouble } from '../storage/trouble';
import { count } from '../table/words';
import { readFile } from './transfer';

export interface ImportReport {
  text: string;
  isProblem: boolean;
  /** Set when the file was a single game. */
  gameId?: string;
}

function summarize(merged: Merged[]): string {
  const tally = (result: Merged['result']): number =>
    merged.filter((game) => game.result === result).length;
  return [
    `${count(tally('added'), 'game')} added`,
    ...(tally('advanced') > 0 ? [`${tally('advanced')} brought up to date`] : []),
    ...(tally('known') > 0 ? [`${tally('known')} already here`] : []),
  ].join(', ');
}

async function importFile(file: File): Promise<ImportReport> {
  const refuse = (cause: string): ImportReport => ({
    text: `${file.name} was not imported. ${cause}`,
    isProblem: true,
  });
  const read =
    sizeFault(file.size) ??
    (await file
      .arrayBuffer()
      .then((buffer) => readFile(new Uint8Array(buffer)))
      .catch((): Fault => ({ error: 'The browser could not read it.' })));
  if (isFault(read)) return refuse(describeFault(read));
  try {
    const merged = await mergeIn(read);
    return {
      text: `${file.name}: ${summarize(merged)}.`,
      isProblem: false,
      gameId: read.isBackup ? undefined : merged[0].id,
    };
  } catch (error) {
    return refuse(describeTrouble(error));
  }
}

export async function importFiles(files: File[]): Promise<ImportReport[]> {
  const reports: ImportReport[] = [];
  for (const file of files) reports.push(await importFile(file));
  return reports;
}
