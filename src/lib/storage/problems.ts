import { t } from '../language/messages.svelte';

/** Why something could not be stored or read. */
export type StorageProblem =
  'full' | 'unavailable' | 'lost' | 'outdated' | 'blocked' | 'deleted' | 'cleared' | 'stuck';

export class StorageError extends Error {
  constructor(readonly storageProblem: StorageProblem) {
    super(storageProblem);
  }
}

const PROBLEM_BY_NAME: Record<string, StorageProblem> = {
  QuotaExceededError: 'full',
  MissingAPIError: 'unavailable',
  SecurityError: 'unavailable',
  VersionError: 'outdated',
};

interface Wrapped {
  name?: string;
  inner?: Wrapped;
}

export function problemOf(error: unknown): StorageProblem {
  // Dexie wraps the real cause: a full disk hides inside an AbortError.
  for (let cause = error as Wrapped | undefined; cause; cause = cause.inner) {
    if (cause instanceof StorageError) return cause.storageProblem;
    const storageProblem = PROBLEM_BY_NAME[cause.name ?? ''];
    if (storageProblem) return storageProblem;
  }
  return 'lost';
}

export function describeProblem(problem: StorageProblem): string {
  return t(`storage.${problem}`);
}

export function describeStorageError(error: unknown): string {
  return describeProblem(problemOf(error));
}
