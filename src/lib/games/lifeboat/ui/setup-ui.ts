import type { SetupUi } from '../../../game-kit/setup-ui';
import { commaList } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { type Color, inOrder } from '../candies';
import { roundCount } from '../rules';
import { brandOf, type Choices, setup, WAYS } from '../setup';
import type { Lifeboat } from '../types';
import Shopping from './real/Shopping.svelte';
import { colorName } from './words';

const wordsOf = (way: 'party' | 'original' | 'bowls') => () => ({
  name: t(`lifeboat.setup.way.${way}`),
  text: t(`lifeboat.setup.way.${way}.text`),
});

function bagName(colors: Color[]): string {
  const brand = brandOf(colors);
  if (brand) return t(`lifeboat.setup.bag.${brand}`);
  return commaList(inOrder(colors).map((color) => colorName(color))) || '0';
}

export const setupUi: SetupUi<Lifeboat, Choices> = {
  ...setup,
  Basics: Shopping,
  ways: [
    {
      id: 'party',
      choices: { ...WAYS.party, realCandies: false },
      words: wordsOf('party'),
      picture: [110, 45, 135],
    },
    {
      id: 'original',
      choices: { ...WAYS.original, realCandies: false },
      words: wordsOf('original'),
      picture: [235, 40, 135],
    },
    {
      id: 'bowls',
      choices: { ...WAYS.original, realCandies: true },
      words: wordsOf('bowls'),
      picture: [10, 70, 100],
    },
  ],
  nameChoices: ({ draw, realCandies, colors, blindWorkers, tieBreak, isGentle }) => ({
    draw: {
      label: t('lifeboat.setup.voyage'),
      value: t('setup.rounds', { rounds: roundCount(draw) }),
    },
    realCandies: { label: t('lifeboat.setup.real'), value: realCandies },
    colors: realCandies ? { label: t('lifeboat.setup.bag.colors'), value: bagName(colors) } : null,
    blindWorkers: { label: t('lifeboat.setup.blind'), value: blindWorkers },
    tieBreak: realCandies ? null : { label: t('lifeboat.setup.tie'), value: tieBreak },
    isGentle: { label: t('lifeboat.setup.gentle'), value: isGentle },
  }),
};
