import * as v from 'valibot';
import { extra, nameSchema } from '../../engine/record';
import type { SetupPlan } from '../../engine/setup';
import { SHIELD_PRESETS } from './floor';
import { type DanceBattle, type Entrant, maneuversSchema, MODIFIER, rulesSchema } from './types';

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
  table: extra(ownTableSchema),
  /** A table that is still being written. It outlasts its dialog and a reload. */
  tableDraft: extra(tableDraftSchema),
  placesByHand: extra(v.boolean()),
  /** Until these three are chosen, they follow the table. */
  suddenDeath: extra(v.boolean()),
  gameMaster: extra(v.boolean()),
  tellsBattles: extra(v.boolean()),
});

export type Choices = v.InferOutput<typeof choicesSchema>;

export function isCrowded(couples: Entrant[]): boolean {
  return couples.length > CROWD;
}

function hasStats({
  dex = MODIFIER.usual,
  int = MODIFIER.usual,
  nobility,
  bonus,
  master,
  partners,
}: Entrant): boolean {
  return (
    dex !== MODIFIER.usual ||
    int !== MODIFIER.usual ||
    Boolean(nobility || bonus || master || partners)
  );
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
    const { scoring, shields, suddenDeath = isCrowded(couples) } = choices;
    const isMastered = hasGameMaster(choices, couples);
    const { table, placesByHand, tellsBattles = isMastered } = choices;
    const rules = { scoring, shields, suddenDeath, judges: true };
    return isMastered
      ? {
          players: couples,
          rules: { ...rules, ...(table && { maneuvers: table.maneuvers }) },
          options: { placesByHand, tellsBattles },
        }
      : { players: couples.map(asEqual), rules, options: { tellsBattles } };
  },
};
