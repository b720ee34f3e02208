import * as v from 'valibot';
import { type Fault, fault, isFault } from '../engine/faults';
import { readRecord } from '../records/reader';
import { type Finish, finishAt } from '../runner/finish';
import { cueOf, type Match, resumeMatch } from '../runner/match';
import { progressSchema } from '../runner/progress';

export interface Restored {
  match: Match;
  createdAt?: string;
  finish?: Finish;
}

/** Checks a stored game as strictly as an imported one, and replays it. */
export async function restoreMatch(stored: {
  record: unknown;
  progress: unknown;
  isDamaged?: boolean;
}): Promise<Restored | Fault> {
  const read = stored.isDamaged ? fault('moves-missing') : await readRecord(stored.record);
  if (isFault(read)) return read;

  const progress = v.safeParse(progressSchema, stored.progress);
  const match = resumeMatch(read, progress.success ? progress.output : undefined);
  const { createdAt, updatedAt } = read.record;
  const isOver = updatedAt && cueOf(match).kind === 'over';
  return { match, createdAt, finish: isOver ? finishAt(updatedAt, match) : match.progress.finish };
}
