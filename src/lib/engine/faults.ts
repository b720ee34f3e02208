/** Why something was refused, as data. `language/reasons.ts` words it. */
export interface Reason {
  code: string;
  /** The game whose catalog has the code, where it is not one that all share. */
  owner?: string;
  /** Never a secret. One named `game` holds an id, and is worded as that game's title. */
  values?: Record<string, string | number | Reason>;
}

/** Why a file or record was refused. `move` is the index of the move at fault. */
export interface Fault {
  error: Reason;
  move?: number;
}

export function fault(code: string, values?: Reason['values']): Fault {
  return { error: { code, ...(values && { values }) } };
}

export function isFault(value: object): value is Fault {
  return 'error' in value;
}

/** With the move's number, counted from 1 as people do. */
export function reasonOf({ error, move }: Fault): Reason {
  return move === undefined ? error : { code: 'at-move', values: { move: move + 1, cause: error } };
}
