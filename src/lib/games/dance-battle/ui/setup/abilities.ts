import * as v from 'valibot';
import { readLocal, writeLocal } from '../../../../device/local';
import { lenient } from '../../../../engine/record';
import { wholeNumber } from '../../../../engine/schema';
import { nameKey } from '../../../../players/names';
import { type Entrant, MODIFIER } from '../../types';
import { partnersOf } from '../words';

// A couple holds only the two modifiers that it dances with. The device keeps the other two.

const KEY = 'dance-abilities';
const MOST_PEOPLE = 100;

const modifier = lenient(wholeNumber(MODIFIER.min, MODIFIER.max));
const personSchema = v.object({ name: v.string(), dex: modifier, int: modifier });

export interface Person {
  name: string;
  dex?: number;
  int?: number;
}

const stored = (): Person[] => v.parse(v.fallback(v.array(personSchema), []), readLocal(KEY));

function known(name: string): Person | undefined {
  return stored().find((person) => nameKey(person.name) === nameKey(name));
}

export function rememberAbilities({ name, dex, int }: Person): void {
  const old = known(name);
  const others = stored().filter((person) => person.name !== old?.name);
  const person = { name, dex: dex ?? old?.dex, int: int ?? old?.int };
  writeLocal(KEY, [...others, person].slice(-MOST_PEOPLE));
}

/** Each partner takes the other's role, with their own modifier for it, if that was ever given. */
export function swapRoles(couple: Entrant): { change: Partial<Entrant>; isKnown: boolean } {
  const { usual } = MODIFIER;
  const partners = partnersOf(couple);
  const [first, second] = partners.map((name) => name || `${couple.name} &`);
  const [dex, int] = [known(second)?.dex, known(first)?.int];
  rememberAbilities({ name: first, dex: couple.dex ?? usual });
  rememberAbilities({ name: second, int: couple.int ?? usual });
  return {
    change: { partners: [partners[1], partners[0]], dex: dex ?? usual, int: int ?? usual },
    isKnown: dex !== undefined && int !== undefined,
  };
}
