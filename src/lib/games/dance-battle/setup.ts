import * as v from 'valibot';
import { coupled, isWholeCouple } from '../../engine/pairs';
import { lenient, nameSchema } from '../../engine/record';
import type { SetupPlan } from '../../engine/setup';
import { floorOf, SHIELD_PRESETS } from './floor';
import { hasStats } from './game-master';
import { type DanceBattle, type Entrant, maneuversSchema, rulesSchema } from './types';

const CROWD = 6;
const PAIRED_FROM = 7;
/** Where a short dance begins: on the smaller floor, if that has a square for every couple. */
const SHORT = { small: 6, large: 3 };

export const ownTableSchema = v.object({ name: nameSchema, maneuvers: maneuversSchema });

const typedRowSchema = v.object({ name: v.string(), dc: v.string(), points: v.string() });

const tableDraftSchema = v.object({
  name: v.string(),
  /** The saved table that is being edited. */
  replaces: v.optional(v.string()),
  pasted: v.string(),
  rows: v.array(typedRowSchema),
});

export type OwnTable = v.InferOutput<typeof ownTableSchema>;
export type TypedRow = v.InferOutput<typeof typedRowSchema>;
export type TableDraft = v.InferOutput<typeof tableDraftSchema>;

const choicesSchema = v.object({
  scoring: v.fallback(rulesSchema.entries.scoring, 'each'),
  shields: v.fallback(rulesSchema.entries.shields, SHIELD_PRESETS.center),
  table: lenient(ownTableSchema),
  /** A table that is still being written. It outlasts its dialog and a reload. */
  tableDraft: lenient(tableDraftSchema),
  placesByHand: lenient(v.boolean()),
  /** A game master's choices. A party always has both. */
  judges: lenient(v.boolean()),
  leaderLast: lenient(v.boolean()),
  /** Until these are chosen, they follow the table. */
  isPaired: lenient(v.boolean()),
  isShort: lenient(v.boolean()),
  suddenDeath: lenient(v.boolean()),
  gameMaster: lenient(v.boolean()),
  tellsBattles: lenient(v.boolean()),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

export function isCrowded(couples: Entrant[]): boolean {
  return couples.length > CROWD;
}

export function hasGameMaster({ gameMaster }: Choices, couples: Entrant[]): boolean {
  return gameMaster ?? couples.some(hasStats);
}

function asEqual({
  dex: _dex,
  int: _int,
  nobility: _nobility,
  bonus: _bonus,
  master: _master,
  partners: _partners,
  ...couple
}: Entrant): Entrant {
  return couple;
}

function pairsAll({ isPaired }: Choices, guests: Entrant[]): boolean {
  return isPaired ?? guests.filter((guest) => !isWholeCouple(guest)).length >= PAIRED_FROM;
}

function shortStart(couples: Entrant[]): number {
  return couples.length <= floorOf(SHORT.small).length ? SHORT.small : SHORT.large;
}

export const setup: SetupPlan<DanceBattle, Choices> = {
  choicesSchema,
  arrange(choices, listed) {
    const isMastered = hasGameMaster(choices, listed);
    const isParty = !isMastered;
    const players = isParty ? coupled(listed.map(asEqual), pairsAll(choices, listed)) : listed;
    const { scoring, shields, table, placesByHand, tellsBattles = isMastered } = choices;
    // A game master starts from the original game: ten rounds, and none of the party's rules.
    const { suddenDeath = isParty && isCrowded(players), isShort = isParty } = choices;
    const rules = {
      scoring,
      shields,
      suddenDeath,
      judges: isParty || Boolean(choices.judges),
      leaderLast: isParty || Boolean(choices.leaderLast),
      firstRound: isShort ? shortStart(players) : 1,
    };
    return isParty
      ? { players, rules, options: { gameMaster: false, tellsBattles } }
      : {
          players,
          rules: { ...rules, ...(table && { maneuvers: table.maneuvers }) },
          options: { gameMaster: true, placesByHand, tellsBattles },
        };
  },
  pairing: {
    listsGuests: (choices, couples) => !hasGameMaster(choices, couples),
    pairsAll,
    toListGuests: (isOn) => ({ gameMaster: !isOn }),
    toPairAll: (isPaired) => ({ isPaired }),
  },
  // A rematch is as long as its game was. Only a game master could turn the judges off.
  defaultRules({ maneuvers, judges = true }, couples) {
    const isParty = judges && !maneuvers && !couples.some(hasStats);
    return { judges: isParty, leaderLast: isParty };
  },
};
