import type { Snapshot } from '../../../../engine/director';
import { t } from '../../../../language/messages.svelte';
import type { Sweethearts } from '../../types';

export function purpose(
  { view }: Snapshot<Sweethearts>,
  kind: 'show' | 'secret',
  about?: number | null,
): string {
  if (about === null) return t('sweethearts.blind-date.cover');
  if (kind === 'show') return t('sweethearts.cover.show');
  if (view.phase === 'sweetheart') return t('sweethearts.cover.sweetheart');
  if (view.phase === 'number') return t('sweethearts.cover.number');
  return view.phase === 'declare' ? t('sweethearts.cover.declare') : t('sweethearts.cover.write');
}
