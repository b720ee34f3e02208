import * as v from 'valibot';
import type { SetupUi } from '../../../game-kit/setup-ui';
import { commaList } from '../../../language/format';
import { currentLanguage, t } from '../../../language/messages.svelte';
import { mostCrashers } from '../deal';
import { type Choices, setup } from '../setup';
import { type Gatecrasher, TWO_CRASHERS } from '../types';
import { kindOf, picksOf, wordChoiceSchema } from '../words/choice';
import { storedDraft } from '../words/draft';
import { CHILDRENS_THEMES, loadWords, themeName } from '../words/themes.svelte';

const MOST_THEMES_TO_NAME = 3;

const wordsOf = (way: 'party' | 'children' | 'plain') => () => ({
  name: t(`gatecrasher.setup.way.${way}`),
  text: t(`gatecrasher.setup.way.${way}.text`),
});

export function argumentLength(seconds: number): string {
  return seconds % 60 === 0
    ? t('timer.minutes', { minutes: seconds / 60 })
    : t('timer.seconds', { seconds });
}

/** A wish that this table is too small for still counts once late guests come. */
function crashersName(wish: Choices['crashers'], playing: number): string {
  if (wish === 1) return t('gatecrasher.setup.crashers.one');
  if (wish && mostCrashers(playing) > 1) return t('gatecrasher.setup.crashers.two');
  const count = wish ? TWO_CRASHERS.offeredFrom : TWO_CRASHERS.usualFrom;
  return t('gatecrasher.setup.crashers.from', { count });
}

function passwordsName(words: Choices['words']): string {
  const picks = picksOf(v.parse(wordChoiceSchema, words));
  const kind = kindOf(picks);
  if (kind !== 'picked') return t(`gatecrasher.words.${kind}`);
  const names = picks.themes.flatMap((theme) => themeName(currentLanguage(), theme) ?? []);
  const count = picks.themes.length;
  // Our themes are only counted until their words have loaded. A deal reports a failure.
  if (names.length < count) loadWords(currentLanguage()).catch(() => {});
  const isNamed = names.length === count && count <= MOST_THEMES_TO_NAME;
  return commaList([
    ...picks.lists.map(({ name }) => name),
    ...(isNamed ? names : [t('gatecrasher.words.count', { count })]),
  ]);
}

export const setupUi: SetupUi<Gatecrasher, Choices> = {
  ...setup,
  ways: [
    { id: 'party', choices: { rounds: 3 }, words: wordsOf('party'), picture: [170, 30, 135] },
    {
      id: 'children',
      choices: { rounds: 3, words: { themes: CHILDRENS_THEMES } },
      words: wordsOf('children'),
      picture: [10, 58, 112],
    },
    {
      id: 'plain',
      choices: { rounds: 5, crashers: 1 },
      words: wordsOf('plain'),
      picture: [248, 35, 130],
    },
  ],
  nameChoices: ({ rounds, crashers, seconds, words }, { length: playing }) => ({
    rounds: { label: t('gatecrasher.setup.length'), value: t('setup.rounds', { rounds: rounds! }) },
    crashers: { label: t('gatecrasher.setup.crashers'), value: crashersName(crashers, playing) },
    words: { label: t('gatecrasher.words.label'), value: passwordsName(words) },
    seconds: seconds
      ? { label: t('gatecrasher.setup.argument'), value: argumentLength(seconds) }
      : null,
  }),
  isUnfinished: () => storedDraft() !== undefined,
};
