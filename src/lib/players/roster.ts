import * as v from 'valibot';
import type { Noun } from '../engine/catalog-entry';
import type { Player } from '../engine/game';
import { isWholeCouple } from '../engine/pairs';
import { lenient, idSchema, languageSchema, nameSchema } from '../engine/record';
import { indexSchema } from '../engine/schema';
import { nameKey } from './names';

export interface Regular {
  id: string;
  name: string;
  token: number;
  language?: string;
  /** The ids that this person has in games from other devices, or had before a merge. */
  otherIds?: string[];
  /** For games that name a player without an id. */
  formerNames?: string[];
  /** A removed regular is hidden, not forgotten, so that their games stay one person's. */
  isRemoved?: boolean;
}

export const regularSchema: v.GenericSchema<unknown, Regular> = v.object({
  id: idSchema,
  name: nameSchema,
  token: indexSchema,
  language: lenient(languageSchema),
  otherIds: lenient(v.array(idSchema)),
  formerNames: lenient(v.array(nameSchema)),
  isRemoved: lenient(v.boolean()),
});

export function present(roster: Regular[]): Regular[] {
  return roster.filter(({ isRemoved }) => !isRemoved);
}

/** A game master's couples are regulars too, but no guest's seat is for two of them. */
export function offeredFor<One extends Player>(noun: Noun, regulars: One[]): One[] {
  return regulars.filter((regular) => noun === 'couple' || !isWholeCouple(regular));
}

export function idsOf({ id, otherIds = [] }: Regular): string[] {
  return [id, ...otherIds];
}

export function regularWithId(roster: Regular[], { id }: Pick<Player, 'id'>): Regular | undefined {
  return id === undefined ? undefined : roster.find((regular) => idsOf(regular).includes(id));
}

export function regularNamed(roster: Regular[], name: string): Regular | undefined {
  const key = nameKey(name);
  const named = roster.filter((regular) => nameKey(regular.name) === key);
  return present(named).at(0) ?? named.at(0);
}

/** Who once went by a name that is nobody's today. */
export function regularOnceNamed(roster: Regular[], name: string): Regular | undefined {
  if (regularNamed(roster, name)) return undefined;
  const key = nameKey(name);
  return [...present(roster), ...roster].find(({ formerNames = [] }) =>
    formerNames.some((former) => nameKey(former) === key),
  );
}

/** The removed regular, other than `regular`, who has this name. */
export function removedNamesake(
  roster: Regular[],
  regular: Regular,
  name: string,
): Regular | undefined {
  return regularNamed(
    roster.filter(({ id, isRemoved }) => isRemoved && id !== regular.id),
    name,
  );
}

/** `regular`, answering also to every id and name of `other`. */
export function absorb(regular: Regular, other: Regular): Regular {
  const besides = (own: string, all: string[]): string[] | undefined => {
    const rest = [...new Set(all)].filter((one) => one !== own);
    return rest.length > 0 ? rest : undefined;
  };
  const names = [...(regular.formerNames ?? []), other.name, ...(other.formerNames ?? [])];
  return {
    ...regular,
    language: regular.language ?? other.language,
    otherIds: besides(regular.id, [...idsOf(regular), ...idsOf(other)]),
    formerNames: besides(regular.name, names),
    isRemoved: regular.isRemoved && other.isRemoved,
  };
}

export function changed(roster: Regular[], id: string, change: Partial<Regular>): Regular[] {
  return roster.map((regular) => (regular.id === id ? { ...regular, ...change } : regular));
}

export function merged(roster: Regular[], keptId: string, otherId: string): Regular[] {
  const [kept, other] = [keptId, otherId].map((id) => regularWithId(roster, { id }));
  if (!kept || !other || kept === other) return roster;
  return changed(roster, kept.id, absorb(kept, other)).filter(({ id }) => id !== other.id);
}

/** It merges nobody: a removed regular of the same name stays another person. */
export function renamed(roster: Regular[], id: string, name: string): Regular[] {
  const regular = regularWithId(roster, { id });
  if (!regular || regular.name === name) return roster;
  return changed(roster, regular.id, absorb({ ...regular, name }, regular));
}
