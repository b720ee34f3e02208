// The lines of the public log that are no moves.

interface Traits {
  /** It gets no banner and no spoken line. */
  isQuiet?: true;
  /** Someone who plays alone need not be told of it. */
  isOwnDoing?: true;
  changes?: 'holder' | 'player';
  /** Later notes that make its banner pointless. */
  overruledBy?: readonly string[];
}

/** What matters most comes first, so that no run of small changes can push it off the banner. */
const KINDS = {
  // A takeover is never overruled: whoever sat down has seen the seat's secrets.
  'took-seat': { changes: 'holder' },
  'master-took': { changes: 'holder' },
  'pin-reset': {},
  restored: {},
  copied: {},
  exported: {},
  'wrong-pins': { overruledBy: ['wrong-pins'] },
  looked: { isOwnDoing: true },
  reopened: { isQuiet: true },
  'took-back': { isOwnDoing: true },
  'took-back-typed': { isOwnDoing: true },
  'went-back': { isOwnDoing: true },
  'corrected-and-cut': {},
  corrected: {},
  'corrected-entry': { overruledBy: ['corrected-entry'] },
  'real-dice': {},
  'app-dice': {},
  'table-rolls-for-computers': {},
  'app-rolls-for-computers': {},
  left: { changes: 'holder', overruledBy: ['took-seat', 'master-took'] },
  'partner-left': { changes: 'holder', overruledBy: ['partner-joined'] },
  'partner-joined': { changes: 'holder', overruledBy: ['partner-left'] },
  renamed: { changes: 'player' },
  'late-guest': { changes: 'player', overruledBy: ['guest-gone', 'guest-left-out'] },
  'guest-gone': { changes: 'player' },
  'new-token': { changes: 'player' },
  'new-language': { changes: 'player' },
  'now-gentle': { changes: 'player', overruledBy: ['now-sharp'] },
  'now-sharp': { changes: 'player', overruledBy: ['now-gentle'] },
  backed: { isQuiet: true },
  'took-back-backing': { isQuiet: true },
  'last-round': { overruledBy: ['playing-on'] },
  'guest-left-out': { overruledBy: ['playing-on', 'guest-gone'] },
  'playing-on': { overruledBy: ['last-round'] },
} satisfies Record<string, Traits>;

export type NoteKind = keyof typeof KINDS;

export const NOTE_KINDS = Object.keys(KINDS) as NoteKind[];

export function traitsOf({ kind }: { kind: NoteKind }): Traits {
  return KINDS[kind];
}
