import * as v from 'valibot';
import { newId } from '../device/entropy';
import { readLocal, writeLocal } from '../device/local';
import type { Player } from '../engine/game';
import { playerSchema } from '../engine/record';
import type { CatalogEntry } from '../games/catalog';
import { saveRegulars, type Regular } from '../storage/roster';
import { cleanName, nameKey } from '../table/names';

const tableSchema = v.array(v.looseObject(playerSchema.entries));

function rememberedAs(noun: string): Player[] | null {
  const parsed = v.safeParse(tableSchema, readLocal(`last-${noun}s`));
  return parsed.success ? parsed.output : null;
}

/** The last table, under today's roster names. Couples are remembered apart, with their abilities. */
export function lastTable({ seats, isKit }: CatalogEntry, roster: Regular[]): Player[] {
  const players = rememberedAs(seats.noun) ?? rememberedAs('player') ?? [];
  return players
    .filter(({ computer }) => !(computer && isKit))
    .map((player) => ({
      ...player,
      name: roster.find(({ id }) => id === player.id)?.name ?? player.name,
    }));
}

/** Ties each person to the roster, adding the new ones, and remembers the table. */
export async function seat(
  players: Player[],
  entry: CatalogEntry,
  roster: Regular[],
): Promise<Player[]> {
  const newcomers: Regular[] = [];
  const seated = players.map((player) => {
    const name = cleanName(player.name);
    if (player.computer) return { ...player, name };
    const regular = roster.find((known) => nameKey(known.name) === nameKey(name));
    const id = regular?.id ?? newId();
    if (!regular) newcomers.push({ id, name, token: player.token ?? 0 });
    return { ...player, name, id };
  });
  writeLocal(`last-${entry.seats.noun}s`, seated);
  // Without storage there is no roster, but there is still a game, and it will say so.
  if (newcomers.length > 0) await saveRegulars(newcomers).catch(() => {});
  return seated;
}
