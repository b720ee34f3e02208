export type Cell = string | number | null;

/** A scoresheet as data. The first cell of each row names the row. */
export interface Grid {
  title: string;
  columns: string[];
  rows: Cell[][];
  /** The order in which a screen shows the rows, where it is not their own. */
  order?: number[];
  /** Explains the columns. */
  note?: string;
  /** Rows to pick out, such as the winners'. */
  highlighted?: number[];
  /** True when the second column is about the row's name, and can go under it to save width. */
  hasCaption?: boolean;
  /** True when that column's cells make sense without its heading. */
  isCaptionBare?: boolean;
  /** True when the last column is a total. */
  hasTotal?: boolean;
}
