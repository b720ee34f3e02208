import * as v from 'valibot';
import { idSchema, nameSchema } from '../engine/record';
import { indexSchema } from '../engine/schema';
import { withDatabase, type Regular } from './database';

export type { Regular };

export const regularSchema = v.object({ id: idSchema, name: nameSchema, token: indexSchema });

export async function listRoster(): Promise<Regular[]> {
  const rows = await withDatabase((db) => db.roster.toArray());
  return rows
    .filter((row) => v.is(regularSchema, row))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export async function saveRegulars(regulars: Regular[]): Promise<void> {
  await withDatabase((db) => db.roster.bulkPut(regulars));
}

/** Games keep their own copy of every name, so this cannot harm them. */
export function removeRegular(id: string): Promise<void> {
  return withDatabase((db) => db.roster.delete(id));
}
