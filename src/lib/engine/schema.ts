import * as v from 'valibot';

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `a whole number from ${min} to ${max}`;
  return v.pipe(
    v.number(message),
    v.check((value) => Number.isInteger(value) && value >= min && value <= max, message),
  );
}

/** An index whose upper limit depends on the game in hand, so the rules check that. */
export const indexSchema = v.pipe(
  v.number('a whole number from 0'),
  v.check((value) => Number.isInteger(value) && value >= 0, 'a whole number from 0'),
);

export const flagSchema = v.optional(v.boolean('true or false'), false);

/** Names the field at fault. Valibot's own messages quote the value, which may be a secret. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (path === null) return 'it is not an object';
  if (issue.input === undefined) return `"${path}" is missing`;
  if (issue.type === 'variant') return `"${path}" is not a move of this game`;
  if (issue.type === 'array') return `"${path}" must be a list`;
  if (issue.message.startsWith('Invalid')) return `"${path}" is not valid`;
  return `"${path}" must be ${issue.message}`;
}
