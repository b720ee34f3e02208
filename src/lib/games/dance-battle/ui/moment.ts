import type { Pause, Snapshot } from '../../../engine/director';
import type { Logged } from '../../../engine/game';
import { ofType } from '../../../engine/lists';
import type { PublicTable } from '../../../game-kit/game-ui';
import { dancesByHost } from '../alone';
import { type Dance, isSettlement, latestIn, roundOf } from '../battles';
import { DUEL_ROUND } from '../floor';
import { MOST_STALLS } from '../round';
import type { DanceBattle, Event, View } from '../types';

/** What the room is looking at. The floor, the log beside it and the host's line all follow it. */
export interface Moment {
  kind: Pause<DanceBattle>['type'] | 'place' | 'maneuver' | 'dice' | 'rolling' | 'push';
  /** The round in hand, from its call on, as far as the room has seen it. */
  seen: Logged<Event>[];
  /** What is on record, and has yet to have its moment. */
  unseen: Logged<Event>[];
  /** The dances that are being performed. */
  dances: Logged<Dance>[];
}

/** Where one move has several results, the last type of event that each moment shows. */
const SHOWN_UP_TO: Partial<Record<Moment['kind'], Event['type'][]>> = {
  dance: ['danced'],
  battle: ['tied', 'eliminated', 'pushed'],
};

const AFTER_THE_BATTLES: Moment['kind'][] = ['alone', 'move', 'end'];

function kindOf({ phase }: View): Moment['kind'] {
  if (phase === 'step') return 'move';
  return phase === 'over' ? 'end' : phase;
}

export function momentAt({ snapshot, cue, preferences }: PublicTable<DanceBattle>): Moment {
  const kind = cue.kind === 'pause' ? cue.pause.type : kindOf(snapshot.view);
  if (kind === 'place') return { kind, seen: [], unseen: [], dances: [] };
  const { inRound, fresh, next } = latestIn(snapshot.events);
  const isLookingBack = cue.kind === 'pause' && cue.pause.looksBackOn !== undefined;
  if (next && !isLookingBack) return { kind, seen: [next], unseen: [], dances: [] };

  const last = fresh.find(({ type }) => SHOWN_UP_TO[kind]?.includes(type));
  const later = last ? fresh.slice(fresh.indexOf(last) + 1) : [];
  const byHost = dancesByHost(snapshot, preferences, inRound);
  const unseen = AFTER_THE_BATTLES.includes(kind) ? later : [...byHost, ...later];
  const onStage = kind === 'dance' ? ofType(fresh, 'danced') : [];
  return {
    kind,
    seen: inRound.filter((event) => !unseen.includes(event)),
    unseen,
    dances: kind === 'alone' ? byHost : onStage,
  };
}

/** The same moment while its dice are still in the air, which gives nothing away. */
export function inTheAir(moment: Moment): Moment {
  const { seen, unseen, dances } = moment;
  const shown = seen.slice(0, seen.indexOf(dances[0]));
  return {
    ...moment,
    kind: 'rolling',
    seen: shown,
    unseen: [...seen.slice(shown.length), ...unseen],
  };
}

/**
 * How many more rounds with nobody out would bring the judges, once that is near. Not from
 * `view.stalls`, which the last roll of a round moves on before its dice have landed.
 */
export function judgesIn({ rules, couples }: View, { kind, seen }: Moment): number | undefined {
  const { round } = roundOf(seen);
  const isSettled = kind === 'end' || seen.some(isSettlement);
  const exits = couples.map(({ outInRound }) => outInRound ?? 0).filter((exit) => exit < round);
  const stalls = round - 1 - Math.max(DUEL_ROUND - 1, ...exits);
  return rules.judges && stalls > 0 && !isSettled ? MOST_STALLS - stalls : undefined;
}

/** A frame of the replay, which shows all that one move did at once. */
export function momentIn({ events }: Snapshot<DanceBattle>): Moment {
  const { inRound, fresh, next } = latestIn(events);
  const dances = ofType(fresh, 'danced');
  if (next || fresh.at(0)?.type === 'round')
    return { kind: 'round', seen: next ? [next] : inRound, unseen: [], dances: [] };
  const isOnStage = dances.some(({ inBattle }) => inBattle);
  const onMap = dances.length > 0 ? 'alone' : fresh.at(0)?.type === 'pushed' ? 'battle' : 'end';
  return { kind: isOnStage ? 'battle' : onMap, seen: inRound, unseen: [], dances };
}
