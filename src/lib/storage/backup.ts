import * as v from 'valibot';
import { readLocal } from '../device/local';
import { storedPresets } from '../device/presets';
import { settingsSchema } from '../device/settings';
import { lenient } from '../engine/record';
import { type Backup, writeBackup } from '../records/backup';
import { noteExports } from './copy-notes';
import { listMarks } from './evenings';
import { allGameIds, loadGame } from './games';
import { listRoster } from './roster';
import { storedSetups } from './setups';
import { unsaved } from './unsaved';

/** A game's latest record, even one that is damaged or that could not be saved. */
export async function storedRecord(
  id: string,
): Promise<{ record: Record<string, unknown>; isDamaged: boolean } | null> {
  const kept = unsaved.get(id);
  return kept ? { record: { ...kept.saved.record }, isDamaged: false } : loadGame(id);
}

/** `unfinishedCount` is how many of its games hold secrets. */
export async function makeBackup(maxBytes?: number): Promise<Backup & { unfinishedCount: number }> {
  const ids = [...new Set([...(await allGameIds()), ...unsaved.keys()])];
  const unfinishedCount = await noteExports(ids);
  const games = [];
  for (const id of ids) games.push(await storedRecord(id));
  const belongings = {
    roster: await listRoster(),
    settings: v.parse(lenient(settingsSchema), readLocal('settings')),
    setups: storedSetups(),
    presets: storedPresets(),
    evenings: await listMarks(),
  };
  const backup = await writeBackup(
    games.filter((game) => game !== null),
    belongings,
    maxBytes,
  );
  return { ...backup, unfinishedCount };
}
