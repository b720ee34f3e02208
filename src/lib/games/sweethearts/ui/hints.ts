import type { Hints } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Sweethearts } from '../types';

export function hints(): Hints<Sweethearts> {
  return {
    sweetheart: t('sweethearts.hint.sweetheart'),
    'call-pause': t('sweethearts.hint.call-pause'),
    number: t('sweethearts.hint.number'),
    roll: t('sweethearts.hint.roll'),
    declare: t('sweethearts.hint.declare'),
    'roll-off': t('sweethearts.hint.roll-off'),
    owed: t('sweethearts.hint.owed'),
    'note-pause': t('sweethearts.hint.reveal'),
    show: t('sweethearts.hint.show'),
    reveal: t('sweethearts.hint.reveal'),
  };
}
