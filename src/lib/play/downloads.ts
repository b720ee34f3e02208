import { datedName, download } from '../device/download';
import { count } from '../table/words';
import { makeBackup } from './transfer';

const JSON_TYPE = 'application/json';

export function downloadRecord(record: { game?: unknown }): void {
  const game = typeof record.game === 'string' ? record.game : 'game';
  download(datedName(game, 'json'), new Blob([JSON.stringify(record)], { type: JSON_TYPE }));
}

/** Returns what to tell the user. */
export async function downloadBackup(): Promise<string> {
  const { files, damagedCount } = await makeBackup();
  for (const [index, text] of files.entries()) {
    const name = files.length > 1 ? `backup-part-${index + 1}` : 'backup';
    download(datedName(name, 'json'), new Blob([text], { type: JSON_TYPE }));
  }
  return [
    files.length > 1
      ? `The backup went to your downloads in ${files.length} parts. Keep them all.`
      : 'The backup went to your downloads.',
    damagedCount > 0
      ? `It holds ${count(damagedCount, 'damaged game')} for repair, which an import will skip.`
      : '',
  ].join(' ');
}
