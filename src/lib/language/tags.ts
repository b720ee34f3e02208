import type { Values } from './ids';

/** A noncharacter, which stands for "<" inside values so that what users type is never a tag. */
const ESCAPED = '\uffff';

export interface Part {
  tag?: string;
  text: string;
}

export function splitAtTags(format: (values: Values) => string, values: Values): Part[] {
  const safeValues = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replaceAll('<', ESCAPED) : value,
  ]);
  const message = format(Object.fromEntries(safeValues));
  return Array.from(message.matchAll(/<(\w+)>(.*?)<\/\1>|[^<]+|</gs), ([whole, tag, inside]) => ({
    tag,
    text: (inside ?? whole).replaceAll(ESCAPED, '<'),
  }));
}
