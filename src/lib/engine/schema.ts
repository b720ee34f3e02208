import * as v from 'valibot';
import type { Reason } from './faults';

/** Valibot hands a failed check back in its issue, so the check carries the reason. */
export function requiring<Value>(
  reason: Reason,
  test: (value: Value) => boolean,
): v.CheckAction<Value, undefined> {
  return v.check(Object.assign(test, { reason }));
}

export function expecting<Value>(
  reason: Reason,
  test: (value: unknown) => value is Value,
): v.GenericSchema<Value> {
  return v.pipe(v.any(), requiring<Value>(reason, test));
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return expecting(
    { code: 'not-in-range', values: { min, max } },
    (value): value is number =>
      Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  );
}

/** An index whose upper limit depends on the game in hand, so the rules check that. */
export const indexSchema = expecting(
  { code: 'not-an-index' },
  (value): value is number => Number.isInteger(value) && Number(value) >= 0,
);

export const flag = expecting(
  { code: 'not-a-flag' },
  (value): value is boolean => typeof value === 'boolean',
);

export const flagSchema = v.optional(flag, false);

export function oneOf<const Value>(
  reason: Reason,
  options: readonly Value[],
): v.GenericSchema<Value> {
  return expecting(reason, (value): value is Value => options.includes(value as Value));
}

/** Names the field at fault. Valibot's own messages quote the value, which may be a secret. */
export function reasonOfIssue(issue: v.BaseIssue<unknown>): Reason {
  const path = v.getDotPath(issue);
  if (path === null) return { code: 'not-an-object' };
  if (issue.input === undefined) return { code: 'missing', values: { path } };
  if (issue.type === 'variant') return { code: 'not-a-move', values: { path } };
  if (issue.type === 'array') return { code: 'not-a-list', values: { path } };
  const { reason = { code: 'not-valid' } } = (issue.requirement ?? {}) as { reason?: Reason };
  return { ...reason, values: { ...reason.values, path } };
}
