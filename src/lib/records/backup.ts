import * as v from 'valibot';
import { type Preset, presetsSchema } from '../device/presets';
import { type Settings, settingsSchema } from '../device/settings';
import { isFault } from '../engine/faults';
import { lenient, FORMAT_VERSION } from '../engine/record';
import { type EveningMark, readMarks } from '../players/evening-marks';
import { present, type Regular, regularSchema } from '../players/roster';
import { MAX_FILE_BYTES } from './decode';
import { readRecord } from './reader';

export const BACKUP_FORMAT = 'parlour-backup';

/** What a backup holds besides its games. */
export interface Belongings {
  roster: Regular[];
  settings?: Settings;
  /** The setup pages as they were left, by their keys in local storage. */
  setups?: Record<string, unknown>;
  presets?: Preset[];
  /** The names and ends of evenings. */
  evenings?: EveningMark[];
}

export const belongingsSchema: v.GenericSchema<unknown, Belongings> = v.pipe(
  v.object({
    roster: v.optional(v.array(regularSchema), []),
    removed: lenient(v.array(regularSchema)),
    settings: lenient(settingsSchema),
    setups: lenient(v.record(v.string(), v.unknown())),
    presets: lenient(presetsSchema),
    evenings: lenient(v.pipe(v.array(v.unknown()), v.transform(readMarks))),
  }),
  v.transform(({ roster, removed = [], ...rest }) => ({
    ...rest,
    roster: [...roster, ...removed.map((regular) => ({ ...regular, isRemoved: true }))],
  })),
);

export interface Backup {
  /** More than one only when a single file would be too large to import. */
  files: string[];
  damagedCount: number;
}

/** Damaged games go in a list of their own, so that they cannot stop the rest being imported. */
export async function writeBackup(
  stored: { record: Record<string, unknown>; isDamaged: boolean }[],
  { roster, settings, setups = {}, presets = [], evenings = [] }: Belongings,
  maxBytes = MAX_FILE_BYTES * 0.9,
): Promise<Backup> {
  const parts = [{ games: [] as unknown[], damaged: [] as unknown[], bytes: 0 }];
  const unchecked: unknown[] = [];
  for (const { record, isDamaged } of stored) {
    const bytes = new TextEncoder().encode(JSON.stringify(record)).length;
    if (parts[0].bytes > 0 && parts[0].bytes + bytes > maxBytes)
      parts.unshift({ games: [], damaged: [], bytes: 0 });
    // A game whose rules cannot be downloaded goes in unchecked, so that a backup is always made.
    const isUnreadable = isDamaged || (await readRecord(record).then(isFault, () => null));
    if (isUnreadable === null) unchecked.push(record.id);
    parts[0][isUnreadable ? 'damaged' : 'games'].push(record);
    parts[0].bytes += bytes;
  }
  // The removed have a list of their own, which a release that knows nothing of them ignores.
  const removed = roster.filter(({ isRemoved }) => isRemoved);
  const head = {
    format: BACKUP_FORMAT,
    version: FORMAT_VERSION,
    roster: present(roster),
    ...(removed.length > 0 && { removed }),
    settings,
    ...(Object.keys(setups).length > 0 && { setups }),
    ...(presets.length > 0 && { presets }),
    ...(evenings.length > 0 && { evenings }),
    ...(unchecked.length > 0 && { unchecked }),
  };
  return {
    files: parts.reverse().map(({ games, damaged }) => JSON.stringify({ ...head, games, damaged })),
    damagedCount: parts.flatMap(({ damaged }) => damaged).length,
  };
}
