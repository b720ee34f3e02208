import * as v from 'valibot';
import { lenient, nameSchema } from '../../engine/record';
import type { SetupPlan } from '../../engine/setup';
import { SHIELD_PRESETS } from './floor';
import { hasStats } from './game-master';
import { type DanceBattle, type Entrant, maneuversSchema, rulesSchema } from './types';

const CROWD = 6;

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
  /** A game master's choice. A party always has the judges. */
  judges: lenient(v.boolean()),
  /** Until these three are chosen, they follow the table. */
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

export const setup: SetupPlan<DanceBattle, Choices> = {
  choicesSchema,
  arrange(choices, couples) {
    const isMastered = hasGameMaster(choices, couples);
    const { scoring, shields, table, placesByHand, tellsBattles = isMastered } = choices;
    // A game master starts from the original game, which has neither sudden death nor judges.
    const { suddenDeath = !isMastered && isCrowded(couples), judges = false } = choices;
    const rules = { scoring, shields, suddenDeath, judges: judges || !isMastered };
    return isMastered
      ? {
          players: couples,
          rules: { ...rules, ...(table && { maneuvers: table.maneuvers }) },
          options: { gameMaster: true, placesByHand, tellsBattles },
        }
      : { players: couples.map(asEqual), rules, options: { gameMaster: false, tellsBattles } };
  },
  defaultRules: ({ maneuvers }, couples) => ({ judges: !maneuvers && !couples.some(hasStats) }),
};
