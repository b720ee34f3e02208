import type { SetupUi } from '../../../game-kit/setup-ui';
import { t } from '../../../language/messages.svelte';
import { type Choices, ORIGINAL, setup } from '../setup';
import type { Sweethearts } from '../types';

const wordsOf = (way: 'party' | 'first' | 'original') => () => ({
  name: t(`sweethearts.setup.way.${way}`),
  text: t(`sweethearts.setup.way.${way}.text`),
});

export const setupUi: SetupUi<Sweethearts, Choices> = {
  ...setup,
  ways: [
    {
      id: 'party',
      choices: { roundsEach: undefined },
      words: wordsOf('party'),
      picture: [0, 45, 125],
    },
    {
      id: 'first',
      choices: { roundsEach: 0, blindDate: true },
      words: wordsOf('first'),
      picture: [118, 50, 160],
    },
    { id: 'original', choices: ORIGINAL, words: wordsOf('original'), picture: [275, 90, 105] },
  ],
  nameChoices(choices, players) {
    const { rules, options } = setup.arrange(choices, players);
    return {
      roundsEach: {
        label: t('sweethearts.setup.length'),
        value: t('setup.rounds', { rounds: rules.rounds! }),
      },
      way: { label: t('sweethearts.way.title'), value: t(`sweethearts.way.${options.way!}`) },
      picksNumbers: null,
      blindDate: { label: t('sweethearts.blind-date'), value: Boolean(options.blindDate) },
    };
  },
};
