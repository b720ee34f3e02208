// Evenings follow from when games finished. All that is stored of them is a name or an end.
import * as v from 'valibot';
import { dateSchema, idSchema, nameSchema } from '../engine/record';
import { cleanName, withoutPiles } from './names';

/** A longer wait than this between two finished games ends an evening. */
export const EVENING_GAP_MS = 6 * 60 * 60 * 1000;

interface Timed {
  id: string;
  /** When it finished. */
  updatedAt: string;
}

interface Span {
  from: string;
  to: string;
}

/** It belongs to a stretch of time and not to a game, so it outlasts any game being deleted. */
export type EveningMark = Span & { id: string; changedAt: string } & (
    | { kind: 'name'; name: string }
    /** Its span is the moment of the last game. One that is taken back stays, so that no import revives it. */
    | { kind: 'end'; isEnded: boolean }
  );

const timeSchema = v.pipe(
  dateSchema,
  v.transform((text) => new Date(text).toISOString()),
  v.regex(/^\d{4}-/),
);
const entries = { id: idSchema, from: timeSchema, to: timeSchema, changedAt: timeSchema };

const markSchema: v.GenericSchema<unknown, EveningMark> = v.variant('kind', [
  v.object({
    ...entries,
    kind: v.literal('name'),
    name: v.pipe(
      v.union([v.literal(''), nameSchema]),
      v.transform((name) => withoutPiles(cleanName(name))),
    ),
  }),
  v.object({ ...entries, kind: v.literal('end'), isEnded: v.boolean() }),
]);

/** A damaged mark is dropped, since its games do not need it. */
export function readMarks(rows: unknown[]): EveningMark[] {
  return rows
    .map((row) => v.safeParse(markSchema, row))
    .flatMap(({ success, output }) => (success ? [output as EveningMark] : []))
    .filter(({ from, to }) => from <= to);
}

export function endsEvening(mark: EveningMark): boolean {
  return mark.kind === 'end' && mark.isEnded;
}

/** The games and marks of one evening, each oldest first. `from` and `to` are in milliseconds. */
export interface Stretch<Game> {
  from: number;
  to: number;
  games: Game[];
  marks: EveningMark[];
}

/** Oldest first. A stretch may have marks and no games. */
export function stretchesOf<Game extends Timed>(
  games: Game[],
  marks: EveningMark[],
): Stretch<Game>[] {
  const items: { id: string; from: number; to: number; game?: Game; mark?: EveningMark }[] = [
    ...games.map((game) => {
      const at = Date.parse(game.updatedAt);
      return { id: game.id, from: at, to: at, game };
    }),
    ...marks.map((mark) => ({
      id: mark.id,
      from: Date.parse(mark.from),
      to: Date.parse(mark.to),
      mark,
    })),
  ];
  const isEnd = ({ mark }: { mark?: EveningMark }): number => Number(!!mark && endsEvening(mark));
  items.sort((a, b) => a.from - b.from || isEnd(a) - isEnd(b) || (a.id < b.id ? -1 : 1));

  const stretches: Stretch<Game>[] = [];
  let endedAt = Infinity;
  for (const item of items) {
    const { from, to, game, mark } = item;
    if (from > Math.min(endedAt, (stretches.at(-1)?.to ?? -Infinity) + EVENING_GAP_MS)) {
      stretches.push({ from, to, games: [], marks: [] });
      endedAt = Infinity;
    }
    const stretch = stretches.at(-1)!;
    stretch.to = Math.max(stretch.to, to);
    if (game) stretch.games.push(game);
    if (mark) stretch.marks.push(mark);
    if (isEnd(item)) endedAt = from;
  }
  return stretches;
}

/**
 * What a backup's marks add to this device's. The later change to one mark holds. A backup may be a
 * friend's, so a mark that is new here neither renames nor divides one of this device's evenings.
 */
export function marksToImport(
  own: { marks: EveningMark[]; games: Timed[] },
  theirs: EveningMark[],
  allGames: Timed[],
): EveningMark[] {
  const known = new Map(own.marks.map((mark) => [mark.id, mark]));
  const latest = new Map<string, EveningMark>();
  for (const mark of theirs)
    if (mark.changedAt > ((latest.get(mark.id) ?? known.get(mark.id))?.changedAt ?? ''))
      latest.set(mark.id, mark);
  const changed = [...latest.values()].filter(({ id }) => known.has(id));
  const kept = [...own.marks.filter(({ id }) => !latest.has(id)), ...changed];

  const evenings = stretchesOf(own.games, kept);
  const divides = (mark: EveningMark): boolean =>
    endsEvening(mark) &&
    evenings.some(
      ({ games }) =>
        games.length > 0 && games[0].updatedAt <= mark.from && mark.from < games.at(-1)!.updatedAt,
    );
  const fresh = [...latest.values()].filter((mark) => !known.has(mark.id) && !divides(mark));
  const added = stretchesOf(allGames, [...kept, ...fresh]).flatMap(({ marks }) => {
    const isNamed = marks.some(({ id, kind }) => kind === 'name' && known.has(id));
    return marks.filter(({ id, kind }) => !known.has(id) && !(isNamed && kind === 'name'));
  });
  return [...changed, ...added];
}
