import * as v from 'valibot';
import { readLocal } from '../device/local';
import { storedPresets } from '../device/presets';
import { settingsSchema } from '../device/settings';
import { extra } from '../engine/record';
import { type Backup, writeBackup } from '../records/backup';
import { allGameIds, loadGame } from './games';
import { listRoster } from './roster';
import { storedSetups } from './setups';
import { unsaved } from './unsaved';

/** A game's latest record, even one that is damaged or that could not be saved. */
export async function storedRecord(
  id: string,
): Promise<{ record: object; isDamaged: boolean } | null> {
  const kept = unsaved.get(id);
  return kept ? { record: kept.saved.record, isDamaged: false } : loadGame(id);
}

export async function makeBackup(maxBytes?: number): Promise<Backup> {
  const games = [];
  for (const id of new Set([...(await allGameIds()), ...unsaved.keys()]))
    games.push(await storedRecord(id));
  const belongings = {
    roster: await listRoster(),
    settings: v.parse(extra(settingsSchema), readLocal('settings')),
    setups: storedSetups(),
    presets: storedPresets(),
  };
  return writeBackup(
    games.filter((game) => game !== null),
    belongings,
    maxBytes,
  );
}
