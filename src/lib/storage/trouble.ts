/** Why something could not be stored or read. */
export type Trouble = 'full' | 'unavailable' | 'lost' | 'outdated' | 'blocked' | 'deleted';

export const TROUBLE_TEXT: Record<Trouble, string> = {
  full: 'This device’s storage is full. Free some space, then try again.',
  unavailable: 'This browser gives Parlour no storage, as in some private windows.',
  lost: 'The browser lost its connection to Parlour’s storage.',
  outdated: 'A newer Parlour has taken over the saved games. Reload to get it.',
  blocked: 'Another tab is holding the saved games. Close it, then try again.',
  deleted: 'This game was deleted in another tab.',
};

export class StorageTrouble extends Error {
  constructor(readonly trouble: Trouble) {
    super(TROUBLE_TEXT[trouble]);
  }
}

const TROUBLE_BY_NAME: Record<string, Trouble> = {
  QuotaExceededError: 'full',
  MissingAPIError: 'unavailable',
  SecurityError: 'unavailable',
  VersionError: 'outdated',
};

interface Wrapped {
  name?: string;
  inner?: Wrapped;
}

export function troubleOf(error: unknown): Trouble {
  // Dexie wraps the real cause: a full disk hides inside an AbortError.
  for (let cause = error as Wrapped | undefined; cause; cause = cause.inner) {
    if (cause instanceof StorageTrouble) return cause.trouble;
    const trouble = TROUBLE_BY_NAME[cause.name ?? ''];
    if (trouble) return trouble;
  }
  return 'lost';
}

export function describeTrouble(error: unknown): string {
  return TROUBLE_TEXT[troubleOf(error)];
}
