import * as v from 'valibot';
import type { GameModule, Moment } from '../engine/director';
import type { Player, Seat, Telling, Viewer } from '../engine/game';
import { seatsWhere } from '../engine/lists';
import {
  FORMAT_VERSION,
  GAME_FORMAT,
  tableSchema,
  type Note,
  type TableSettings,
} from '../engine/record';
import type { Position } from '../engine/replay';
import { FRESH_PROGRESS, type Progress, type SavedGame, type Stamp } from '../engine/saved';
import type { ReadGame } from '../games/reader';

export interface Setup {
  game: string;
  players: Player[];
  rules: object;
  table: TableSettings;
}

/** One game in hand. It never mutates: every step makes a new one, which is saved and then shown. */
export interface Match extends Setup, Position {
  module: GameModule;
  notes: Note[];
  /** Secrets that moves have told, and that their players have yet to see. */
  unseen: Telling[];
  progress: Progress;
}

/** What the game needs next. */
export type Cue =
  | { kind: 'show'; seat: Seat; about: number }
  | { kind: 'pause'; key: string }
  | { kind: 'secret'; seat: Seat }
  | { kind: 'computer'; seat: Seat }
  | { kind: 'table'; seat: Seat | null }
  | { kind: 'over' };

function tableFor(module: GameModule, players: Player[], table: unknown): TableSettings {
  const settings = v.parse(tableSchema, table ?? {});
  return {
    ...settings,
    options: v.parse(module.director.optionsSchema(players.length), settings.options),
  };
}

export function newMatch(
  module: GameModule,
  setup: Omit<Setup, 'table'> & { table?: Partial<TableSettings> },
): Match {
  const { game, players } = setup;
  const rules = v.parse(module.game.rulesSchema, setup.rules);
  const table = tableFor(module, players, setup.table);
  const state = module.game.start(players, rules);
  return {
    module,
    game,
    players,
    rules,
    table,
    state,
    moves: [],
    events: [],
    notes: [],
    unseen: [],
    progress: FRESH_PROGRESS,
  };
}

/** With no `progress`, the game comes from a file, and a finished one opens at its result. */
export function resumeMatch({ module, record, position }: ReadGame, progress?: Progress): Match {
  const { told, ...reached } = position;
  const match: Match = {
    ...newMatch(module, record),
    ...reached,
    notes: record.notes ?? [],
    unseen: record.unseen ?? toPeople(record.players, told),
    progress: progress ?? FRESH_PROGRESS,
  };
  if (progress || !module.game.outcome(match.state)) return match;
  return withProgress(match, { passed: pausesOf(match).at(-1) ?? null, endingStage: 'done' });
}

export function toPeople(players: Player[], told: Telling[]): Telling[] {
  return told.filter(({ seat }) => !players[seat].computer);
}

export function withProgress(match: Match, change: Partial<Progress>): Match {
  return { ...match, progress: { ...match.progress, ...change } };
}

export function withNote(match: Match, kind: Note['kind'], seat: Seat): Match {
  return { ...match, notes: [...match.notes, { at: match.moves.length, kind, seat }] };
}

export function momentOf(match: Match, viewer: Viewer): Moment {
  const { game } = match.module;
  return {
    players: match.players,
    view: game.view(match.state, viewer),
    events: match.events,
    waiting: game.waiting(match.state),
    options: match.table.options,
    draft: match.progress.draft,
  };
}

export function seatsOfPeople(players: Player[]): Seat[] {
  return seatsWhere(players, (player) => !player.computer);
}

/** One person alone has nobody to hide a secret from. */
export function isSolo({ players }: { players: Player[] }): boolean {
  return seatsOfPeople(players).length < 2;
}

function pausesOf(match: Match): string[] {
  return match.module.director.pauses?.(momentOf(match, 'table')) ?? [];
}

export function cueOf(match: Match): Cue {
  if (match.unseen.length > 0) return { kind: 'show', ...match.unseen[0] };
  const { director } = match.module;
  const moment = momentOf(match, 'table');
  const pauses = director.pauses?.(moment) ?? [];
  const key = pauses.at(pauses.indexOf(match.progress.passed ?? '') + 1);
  if (key) return { kind: 'pause', key };

  const { kind, seats } = moment.waiting;
  if (kind === 'over') return { kind };
  const seat = director.turn ? director.turn(moment) : (seats.at(0) ?? null);
  if (seat === null || kind === 'chance') return { kind: 'table', seat };
  if (match.players[seat].computer && director.computer) return { kind: 'computer', seat };
  return kind === 'secret' && !director.isAloud?.(moment)
    ? { kind: 'secret', seat }
    : { kind: 'table', seat };
}

export function toSaved(match: Match, stamp: Stamp): SavedGame {
  const { module, game, players, rules, table, notes, unseen, moves, state, progress } = match;
  return {
    record: {
      format: GAME_FORMAT,
      version: FORMAT_VERSION,
      game,
      ...stamp,
      players,
      rules,
      table,
      notes,
      unseen,
      moves,
    },
    progress,
    summary: {
      label: module.progress(module.game.view(state, 'table')),
      outcome: cueOf(match).kind === 'over' ? module.game.outcome(state) : null,
    },
  };
}
