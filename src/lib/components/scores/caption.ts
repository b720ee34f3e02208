import { t } from '../../language/messages.svelte';
import type { Grid } from './grid';

/** What goes under a row's name, in a grid that `hasCaption`. */
export function captionOf({ columns, rows, isCaptionBare }: Grid, row: number): string {
  const value = rows[row][1] ?? '';
  return isCaptionBare ? String(value) : t('scores.caption', { label: columns[1], value });
}
