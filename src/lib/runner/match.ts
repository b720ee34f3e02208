import * as v from 'valibot';
import type { GameModule, Pause, RoundLabel, Series, Snapshot } from '../engine/director';
import type { Backing, Disclosure, GameTypes, Logged, Player, Seat, Viewer } from '../engine/game';
import {
  FORMAT_VERSION,
  GAME_FORMAT,
  type GameRecord,
  type Note,
  type Preferences,
  preferencesSchema,
} from '../engine/record';
import { remembered } from '../engine/remembered';
import type { Position, Replayed } from '../engine/replay';
import { timeline } from '../engine/timeline';
import { seatHistory } from '../players/holders';
import { toldApart } from '../players/told-apart';
import { FRESH_PROGRESS, type Progress } from './progress';
import type { SavedGame, Stamp } from './saved';

export interface Setup {
  game: string;
  players: Player[];
  rules: object;
  preferences: Preferences;
}

/** One game in hand. It never mutates: every step makes a new one, which is saved and then shown. */
export interface Match extends Setup, Position {
  module: GameModule;
  notes: Note[];
  /** Secrets that moves have told, and that their players have yet to see. */
  unseen: Disclosure[];
  progress: Progress;
}

/** What the game needs next. */
export type Cue<T extends GameTypes = GameTypes> =
  | { kind: 'opening'; step: number }
  | { kind: 'show'; seat: Seat; about: number | null }
  | { kind: 'pause'; pause: Pause<T> }
  | { kind: 'secret'; seat: Seat }
  | { kind: 'computer'; seat: Seat }
  | { kind: 'table'; seat: Seat | null }
  | { kind: 'over' };

/** A turn with the device in private. A `peek` is a look at one's own secrets, out of turn. */
export type HandOff = Extract<Cue, { kind: 'show' | 'secret' }> | { kind: 'peek'; seat: Seat };

function readPreferences(module: GameModule, players: Player[], stored: unknown): Preferences {
  const settings = v.parse(preferencesSchema, stored ?? {});
  return {
    ...settings,
    options: v.parse(
      module.director.optionsSchema?.(players.length) ?? v.object({}),
      settings.options,
    ),
  };
}

export function newMatch(
  module: GameModule,
  setup: Omit<Setup, 'preferences'> & { preferences?: Partial<Preferences> },
): Match {
  const { game, players } = setup;
  const rules = v.parse(module.game.rulesSchema, setup.rules);
  const preferences = readPreferences(module, players, setup.preferences);
  const state = module.game.start(players, rules);
  return {
    module,
    game,
    players,
    rules,
    preferences,
    state,
    moves: [],
    events: [],
    notes: [],
    unseen: [],
    progress: FRESH_PROGRESS,
  };
}

/** With no `progress`, the game comes from a file, and a finished one opens at its result. */
export function resumeMatch(
  { module, record, position }: { module: GameModule; record: GameRecord; position: Replayed },
  progress?: Progress,
): Match {
  const { disclosed, ...reached } = position;
  const match: Match = {
    ...newMatch(module, { ...record, preferences: record.table }),
    ...reached,
    notes: record.notes ?? [],
    unseen: record.unseen ?? toPeople(record.players, disclosed),
    progress: progress ?? { ...FRESH_PROGRESS, notesAnnounced: record.notes?.length },
  };
  if (!module.game.outcome(match.state)) return match;
  if (progress) return reopenable(match);
  const last = pausesOf(match).at(-1);
  return withProgress(reopenable(match), {
    lastPause: last ? pauseKey(last) : null,
    endingStage: 'done',
  });
}

/** A file has no undo history, but the move that finished its game is known. */
function reopenable(match: Match): Match {
  if (match.module.director.secrets || match.progress.undo.length > 0) return match;
  const point = { moveCount: match.moves.length - 1, lastPause: null, draft: null, secretOf: null };
  return withProgress(match, { undo: [point] });
}

export function toPeople(players: Player[], disclosed: Disclosure[]): Disclosure[] {
  return disclosed.filter(({ seat }) => !players[seat].computer);
}

export function withProgress(match: Match, change: Partial<Progress>): Match {
  return { ...match, progress: { ...match.progress, ...change } };
}

/** Nothing before this point can be taken back: a secret has been seen. */
export function withoutUndo(match: Match): Match {
  const { undo, typed = [], sealedMoves } = match.progress;
  const isSealed = undo.length === 0 && (typed.length === 0 || sealedMoves === match.moves.length);
  return isSealed ? match : withProgress(match, { undo: [], sealedMoves: match.moves.length });
}

export function withNote(
  match: Match,
  kind: Note['kind'],
  seat?: Seat,
  details?: Pick<Note, 'formerName' | 'former' | 'numbers' | 'target' | 'guest'>,
): Match {
  return { ...match, notes: [...match.notes, { at: match.moves.length, kind, seat, ...details }] };
}

/** Late guests who have yet to join come after this many players. */
export function seatedCount({ module, state, players }: Match): number {
  return module.director.lateGuests?.seated(state) ?? players.length;
}

/** Everything public so far: the moves' events, then those of a move that is still a draft. */
function eventsOf({ module, state, moves, events, progress }: Match): Logged[] {
  const { game, director } = module;
  if (!progress.draft || !director.drafts) return events;
  const drafted = director.drafts.events(game.view(state, 'table'), progress.draft);
  return drafted.length > 0
    ? [...events, ...drafted.map((event) => ({ ...event, at: moves.length }))]
    : events;
}

function backingsIn({ notes, players }: Match): Backing[] {
  let backings: Backing[] = [];
  for (const { kind, seat, target = Infinity, at } of notes) {
    if (kind === 'took-back-backing') backings = backings.filter((one) => one.seat !== seat);
    if (kind === 'backed' && seat !== undefined && target < players.length)
      backings.push({ seat, target, at });
  }
  return backings;
}

function takeSnapshot(match: Match, viewer: Viewer): Snapshot {
  const { game } = match.module;
  const [players, seated] = [toldApart(match.players), seatedCount(match)];
  return {
    players: seated < players.length ? players.slice(0, seated) : players,
    formerHolders: seatHistory({ players, notes: match.notes }).formerHolders,
    backings: backingsIn(match),
    view: game.view(match.state, viewer),
    events: eventsOf(match),
    waiting: game.waiting(match.state),
    options: match.preferences.options,
    draft: match.progress.draft,
  };
}

// One tap asks for these a dozen times.
const tableOf = remembered((match: Match) => takeSnapshot(match, 'table'));
const pausesOf = remembered(
  (match: Match): Pause[] =>
    match.module.director.pauses?.(tableOf(match), match.preferences) ?? [],
);

export function snapshotFor(match: Match, viewer: Viewer): Snapshot {
  return viewer === 'table' ? tableOf(match) : takeSnapshot(match, viewer);
}

/** How a pause is remembered once the table has gone on from it. */
export function pauseKey({ type, id }: Pause): string {
  return id === undefined ? type : `${type} ${id}`;
}

/** The pause that the table has yet to go on from, even if a secret must be shown first. */
export function pauseOf(match: Match): Pause | undefined {
  const pauses = pausesOf(match);
  return pauses.at(pauses.findIndex((one) => pauseKey(one) === match.progress.lastPause) + 1);
}

export function roundLabelOf(match: Match): RoundLabel {
  const { game, roundLabel } = match.module;
  return roundLabel(game.view(asShown(match).state, 'table'), pauseOf(match));
}

export function cueOf(match: Match): Cue {
  const step = match.progress.openingStep;
  if (step !== undefined && !match.module.game.outcome(match.state))
    return { kind: 'opening', step };
  const { director } = match.module;
  const snapshot = tableOf(match);
  const pause = pauseOf(match);
  if (match.unseen.length > 0 && !pause?.precedesSecrets)
    return { kind: 'show', ...match.unseen[0] };
  if (pause) return { kind: 'pause', pause };

  const { kind, seats } = snapshot.waiting;
  if (kind === 'over') return { kind };
  const seat = director.drafts ? director.drafts.turn(snapshot) : (seats.at(0) ?? null);
  if (seat === null || kind === 'chance') return { kind: 'table', seat };
  if (match.players[seat].computer && director.computers) return { kind: 'computer', seat };
  return kind === 'secret' && !director.secrets?.isAloud?.(snapshot)
    ? { kind: 'secret', seat }
    : { kind: 'table', seat };
}

/** The events that the table has been shown. */
export function publicEvents(match: Match): Logged[] {
  const { events } = tableOf(match);
  const withheld = pauseOf(match)?.withholds;
  if (!withheld) return events;
  const move = events.findLast(({ type }) => type === withheld)?.at;
  return events.slice(
    0,
    events.findIndex(({ type, at }) => type === withheld && at === move),
  );
}

const earlierStates = new WeakMap<Logged[], { moveCount: number; state: unknown }>();

/**
 * The game as far as the table has seen it. While a count of three keeps a whole move back, that is
 * the game before the move, so that no panel or label can run ahead. It is for reading, not for play.
 */
export function asShown(match: Match): Match {
  const { module, players, rules, moves, events } = match;
  const shown = publicEvents(match);
  const moveCount = events.at(shown.length)?.at;
  if (moveCount === undefined || moveCount === shown.at(-1)?.at) return match;
  if (earlierStates.get(events)?.moveCount !== moveCount) {
    const stateAt = timeline(module.game, module.game.start(players, rules), moves);
    earlierStates.set(events, { moveCount, state: stateAt(moveCount) });
  }
  const { state } = earlierStates.get(events)!;
  return { ...match, state, moves: moves.slice(0, moveCount), events: shown };
}

/** What the whole table may see just now. It gets no secret until the reveal is over. */
export function publicSnapshot(match: Match): Snapshot {
  const isRevealed = match.progress.endingStage === 'done' && cueOf(match).kind === 'over';
  const snapshot = snapshotFor(asShown(match), isRevealed ? 'all' : 'table');
  return pauseOf(match)?.withholds ? { ...snapshot, events: publicEvents(match) } : snapshot;
}

/** Differs whenever the game has moved on to another turn, whatever has happened to its draft. */
export function turnKey({ moves, unseen, progress }: Match): string {
  const { lastPause, openingStep, endingStage } = progress;
  return JSON.stringify([moves.length, unseen.length, lastPause, openingStep, endingStage]);
}

export function seriesOf({ module, state, preferences }: Match): Series | undefined {
  return module.series?.(module.game.view(state, 'table'), preferences.options);
}

export function toSaved(match: Match, stamp: Stamp): SavedGame {
  const { module, game, players, rules, preferences, notes, unseen, moves, state, progress } =
    match;
  const series = seriesOf(match);
  return {
    record: {
      format: GAME_FORMAT,
      version: FORMAT_VERSION,
      game,
      ...stamp,
      players,
      rules,
      table: preferences,
      notes,
      unseen,
      moves,
    },
    progress,
    summary: {
      round: roundLabelOf(match),
      outcome: cueOf(match).kind === 'over' ? module.game.outcome(state) : null,
      ...(series && { series }),
    },
  };
}
