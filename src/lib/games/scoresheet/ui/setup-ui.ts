import type { SetupUi } from '../../../game-kit/setup-ui';
import { isolate } from '../../../language/bidi';
import { t } from '../../../language/messages.svelte';
import type { Scoresheet } from '../rules';
import { type Choices, setup } from '../setup';
import Titles from './Titles.svelte';

export const setupUi: SetupUi<Scoresheet, Choices> = {
  ...setup,
  Basics: Titles,
  keeps: ['title'],
  nameChoices(choices) {
    const typed = (part: 'target' | 'rounds'): { label: string; value: string } | null =>
      choices.ending === part
        ? { label: t(`scoresheet.setup.${part}`), value: isolate(choices[part].trim() || '?') }
        : null;
    return {
      title: null,
      lowestWins: choices.lowestWins ? { value: t('scoresheet.setup.lowest-wins') } : null,
      ending: null,
      target: typed('target'),
      rounds: typed('rounds'),
    };
  },
};
