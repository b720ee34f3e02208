import * as v from 'valibot';
import type { Player } from '$lib/engine/game';
import { lenient, type Preferences, preferencesSchema } from '$lib/engine/record';
import type { NamedChoice, SetupUi, WayToPlay } from '$lib/game-kit/setup-ui';
import { t } from '$lib/language/messages.svelte';
import { formatTime } from '$lib/runner/timer';

/** A game's choices, and the id of the way that they started from. */
export type Choices = Record<string, unknown> & { wayToPlay?: string };

type Named = Record<string, NamedChoice | null>;
type TablePreferences = Omit<Preferences, 'options' | 'changedAt'>;

export function rememberedChoicesSchema(plan: SetupUi): v.GenericSchema<unknown, Choices> {
  return v.pipe(
    v.looseObject({ wayToPlay: lenient(v.string()) }),
    v.transform(({ wayToPlay, ...own }) => ({ ...v.parse(plan.choicesSchema, own), wayToPlay })),
  );
}

function defaultsOf(plan: SetupUi, way?: WayToPlay): Choices {
  return { ...v.parse(plan.choicesSchema, way?.choices ?? {}) };
}

function defaultsFor(keys: string[], plan: SetupUi, way?: WayToPlay): Choices {
  const defaults = defaultsOf(plan, way);
  return { ...Object.fromEntries(keys.map((key) => [key, defaults[key]])), wayToPlay: way?.id };
}

/** The change of choices from one way to another. What neither way speaks of stays as it is. */
export function toSwitch(plan: SetupUi, from: WayToPlay | undefined, to: WayToPlay): Choices {
  return defaultsFor(Object.keys({ ...from?.choices, ...to.choices }), plan, to);
}

export function toDefaults(plan: SetupUi, way: WayToPlay | undefined, choices: object): Choices {
  const kept: string[] = plan.keeps ?? [];
  const keys = Object.keys({ ...choices, ...defaultsOf(plan, way) });
  return defaultsFor(
    keys.filter((key) => !kept.includes(key)),
    plan,
    way,
  );
}

export function defaultPreferences(): Preferences {
  return v.parse(preferencesSchema, {});
}

function named(plan: SetupUi, choices: object, players: Player[]): Named {
  return plan.nameChoices?.(choices, players) ?? {};
}

function differing(chosen: Named, usual: Named): NamedChoice[] {
  return Object.entries(chosen).flatMap(([key, choice]) =>
    JSON.stringify(choice) === JSON.stringify(usual[key]) ? [] : (choice ?? []),
  );
}

export function changedChoices(
  plan: SetupUi,
  way: WayToPlay | undefined,
  choices: object,
  players: Player[],
): NamedChoice[] {
  return differing(named(plan, choices, players), named(plan, defaultsOf(plan, way), players));
}

function timerLength(seconds: number): string {
  if (seconds % 60 === 0) return t('timer.minutes', { minutes: seconds / 60 });
  return seconds < 120 ? t('timer.seconds', { seconds }) : formatTime(seconds * 1000);
}

function namePreferences(
  table: TablePreferences,
): Record<keyof TablePreferences, NamedChoice | null> {
  return {
    timerSeconds: { label: t('timer.name'), value: timerLength(table.timerSeconds) },
    realDice: { label: t('more.real-dice'), value: table.realDice },
    rollsForComputers:
      table.realDice && table.rollsForComputers
        ? { label: t('more.computer-dice'), value: true }
        : null,
    pins: { label: t('setup.pins'), value: table.pins },
  };
}

export function changedPreferences(preferences: Preferences): NamedChoice[] {
  return differing(namePreferences(preferences), namePreferences(defaultPreferences()));
}

/**
 * The way that was tapped. Choices that came with none, from an earlier release or a pasted list,
 * belong to the nearest way whose own choices they keep, or else to the first.
 */
export function wayOf(plan: SetupUi, choices: Choices, players: Player[]): WayToPlay | undefined {
  const listsGuests = (some: object): unknown => plan.pairing?.listsGuests(some, players);
  const ways = (plan.ways ?? []).filter((way) => listsGuests(way.choices) === listsGuests(choices));
  const distance = (way: WayToPlay): number => changedChoices(plan, way, choices, players).length;
  const isKept = (way: WayToPlay): boolean => {
    const tapped = { ...choices, ...toSwitch(plan, undefined, way) };
    return differing(named(plan, choices, players), named(plan, tapped, players)).length === 0;
  };
  return (
    ways.find(({ id }) => id === choices.wayToPlay) ??
    ways
      .filter(isKept)
      .sort((a, b) => distance(a) - distance(b))
      .at(0) ??
    ways.at(0)
  );
}
