import { range } from '../engine/lists';
import { lengthInLetters } from '../language/width';
import { graphemes } from './names';
import { mayBeTitle, withoutTitle } from './titles';

/** How many of this name's characters fit where `room` Latin letters do. */
function mostOf(name: string, room: number): number {
  return Math.max(2, Math.round(room * Math.min(1, name.length / lengthInLetters(name))));
}

/** Ways to fit a name into the room, the most natural first. */
function shortenings(name: string, room: number): string[] {
  const most = mostOf(name, room);
  const letters = graphemes(name);
  if (letters.length <= most) return [name];
  const bare = withoutTitle(name);
  const words = name.split(/[ -]/).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const [first = name, last = ''] = [words.at(0), words.slice(1).at(-1)];
  const cut = (start: number, end: number): string =>
    `${letters.slice(0, start).join('').trimEnd()}…${letters
      .slice(letters.length - end)
      .join('')
      .trimStart()}`;
  const pairs = last ? [`${first} ${graphemes(last)[0]}.`, `${graphemes(first)[0]}. ${last}`] : [];
  const byWords = mayBeTitle(first) ? [...pairs, last, first] : [first, ...pairs, last];
  return [
    // The title comes back only to tell Lord Vey from Lady Vey.
    ...(bare === name ? [] : shortenings(bare, room)),
    ...byWords.filter(Boolean),
    ...range(Math.max(1, most - 1)).map((end) => cut(Math.max(1, most - 1 - end), end)),
  ].filter((short) => graphemes(short).length <= most);
}

/** True if someone could take the short form for this name. */
function couldStandFor(short: string, name: string, most: number): boolean {
  const [start, end] = short.split('…');
  if (end !== undefined) return name.startsWith(start) && name.endsWith(end);
  return shortenings(name, most).includes(short) || name.split(/[ -]/).includes(short);
}

/** Names for a narrow place, each as wide as `most` letters at most, that can still be told apart. */
export function shortNames(names: string[], most: number): string[] {
  return names.map((name, seat) => {
    const candidates = shortenings(name, most);
    if (candidates[0] === name) return name;
    const others = names.filter((_, other) => other !== seat);
    const clear = candidates.find(
      (short) => !others.some((other) => couldStandFor(short, other, most)),
    );
    const suffix = `…${seat + 1}`;
    return (
      clear ??
      graphemes(name)
        .slice(0, Math.max(1, mostOf(name, most) - suffix.length))
        .join('') + suffix
    );
  });
}
