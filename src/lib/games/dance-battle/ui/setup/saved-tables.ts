import * as v from 'valibot';
import { removePreset, savePreset, storedPresets } from '../../../../device/presets';
import { type OwnTable, ownTableSchema } from '../../setup';

const game = 'dance-battle';

export function savedTables(): OwnTable[] {
  return storedPresets().flatMap((preset) => {
    const table = v.safeParse(ownTableSchema, { name: preset.name, maneuvers: preset.value });
    return preset.game === game && table.success ? table.output : [];
  });
}

/** False where the browser would not store it. */
export function saveTable({ name, maneuvers }: OwnTable): boolean {
  return savePreset({ game, name, value: maneuvers });
}

export function deleteTable(name: string): void {
  removePreset(game, name);
}
