import * as v from 'valibot';
import type { GameModule } from '../engine/director';
import type { Player } from '../engine/game';
import {
  extrasSchema,
  FORMAT_VERSION,
  GAME_FORMAT,
  isFault,
  isObject,
  MAX_MOVES,
  playerSchema,
  versionFault,
  type Fault,
  type GameRecord,
} from '../engine/record';
import { replay, type Replayed } from '../engine/replay';
import { describeIssue } from '../engine/schema';
import { catalog, findGame, type CatalogEntry } from './catalog';

export interface ReadGame {
  entry: CatalogEntry;
  module: GameModule;
  record: GameRecord;
  position: Replayed;
}

function readPlayers(raw: unknown, entry: CatalogEntry, { game }: GameModule): Player[] | Fault {
  const { min, max, noun } = entry.seats;
  if (!Array.isArray(raw)) return { error: '"players" is missing or is not a list.' };
  if (raw.length < min || raw.length > max) {
    return { error: `${entry.title} takes ${min} to ${max} ${noun}s, and this has ${raw.length}.` };
  }
  const schema = v.intersect([playerSchema, game.playerSchema ?? v.object({})]);
  const players: Player[] = [];
  for (const [seat, candidate] of raw.entries()) {
    const parsed = v.safeParse(schema, candidate);
    if (!parsed.success)
      return { error: `Player ${seat + 1}: ${describeIssue(parsed.issues[0])}.` };
    players.push(parsed.output);
  }
  return players;
}

/** Checks a record from any source and replays it. It never throws on what the record holds. */
export async function readRecord(raw: unknown): Promise<ReadGame | Fault> {
  if (!isObject(raw) || raw.format !== GAME_FORMAT) {
    return { error: `This is not a Parlour game: its "format" is not "${GAME_FORMAT}".` };
  }
  const wrongVersion = versionFault(raw.version);
  if (wrongVersion) return wrongVersion;
  const entry = findGame(raw.game);
  if (!entry) return { error: `"game" must be one of ${catalog.map(({ id }) => id).join(', ')}.` };
  if (!Array.isArray(raw.moves)) return { error: '"moves" is missing or is not a list.' };
  if (raw.moves.length > MAX_MOVES) {
    return { error: 'The game has over 50,000 moves, too many for Parlour to open.' };
  }

  const { default: module } = await entry.loadRules();
  const players = readPlayers(raw.players, entry, module);
  if (isFault(players)) return players;
  if (raw.rules !== undefined && !isObject(raw.rules))
    return { error: '"rules" must be an object.' };
  const rules = v.safeParse(module.game.rulesSchema, raw.rules ?? {});
  if (!rules.success) return { error: `In "rules", ${describeIssue(rules.issues[0])}.` };

  const position = replay(module, { players, rules: rules.output }, raw.moves);
  if (isFault(position)) return position;

  const extras = v.parse(extrasSchema, raw);
  const isSeated = ({ seat }: { seat: number }): boolean => seat < players.length;
  const record: GameRecord = {
    format: GAME_FORMAT,
    version: FORMAT_VERSION,
    game: entry.id,
    ...extras,
    notes: extras.notes?.filter(isSeated),
    unseen: extras.unseen?.filter(isSeated),
    players,
    rules: rules.output,
    moves: position.moves,
  };
  return { entry, module, record, position };
}
