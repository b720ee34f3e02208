/** A dialog over the game. Computer players wait while one is open. */
export type Panel =
  | { type: 'secrets' | 'scoresheet' | 'rules' | 'more' | 'players' | 'ending' | 'undo' }
  | { type: 'dice' | 'timer' }
  | { type: 'correct'; at: number; part: number };
