import type { Snapshot } from '../../../engine/director';
import type { Caption } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import { crasherCount, playingSeats } from '../deal';
import { type Gatecrasher, POINTS } from '../types';
import { type Part, passwordSign, type Tableau, themeSign } from './street/tableau';

type Lesson = Caption & { tableau: Tableau };

/** One worked round, acted by the first three at the table. The third is the gatecrasher. */
export function lessons({ view, options }: Snapshot<Gatecrasher>, names: string[]): Lesson[] {
  const playing = playingSeats(view);
  const everyone = playing.map((seat) => ({ seat }));
  const cast = (...parts: Omit<Part, 'seat'>[]): Part[] =>
    parts.map((part, place) => ({ seat: playing[place], ...part }));
  const name = names[playing[2]];
  const [theme, word] = [t('gatecrasher.opening.theme'), t('gatecrasher.opening.word')];
  const [first, second, bluff] = [0, 1, 2].map((take) => t('gatecrasher.opening.clue', { take }));
  const sign = themeSign(theme);
  return [
    {
      title: t('gatecrasher.opening.welcome'),
      text: t('gatecrasher.opening.welcome-text', {
        count: crasherCount(playing.length, options.crashers),
      }),
      tableau: { parts: everyone },
    },
    {
      title: t('gatecrasher.opening.door'),
      text: t('gatecrasher.opening.door-text', { theme, word, name }),
      tableau: { sign, parts: cast({ says: word }, { says: word }, { says: '?' }) },
    },
    {
      title: t('gatecrasher.opening.clues'),
      text: t('gatecrasher.opening.clues-text', { first, second, bluff, name }),
      tableau: {
        sign,
        speaker: playing[2],
        parts: cast({ says: first }, { says: second }, { says: bluff, pose: 'wave' }),
      },
    },
    {
      title: t('gatecrasher.opening.vote'),
      text: t('gatecrasher.opening.vote-text', { name, points: POINTS.spotted }),
      tableau: {
        sign,
        speaker: playing[2],
        parts: cast(
          { pose: 'wave', gain: POINTS.spotted },
          { pose: 'wave', gain: POINTS.spotted },
          { shown: 'crasher', pose: 'slump' },
        ),
      },
    },
    {
      title: t('gatecrasher.opening.guess'),
      text: t('gatecrasher.opening.guess-text', {
        name,
        right: POINTS.guessed,
        wrong: POINTS.keptOut,
      }),
      tableau: { sign, parts: cast({}, {}, { shown: 'crasher', isInFront: true }) },
    },
    {
      title: t('gatecrasher.opening.goal'),
      text: t('gatecrasher.opening.goal-text', { points: POINTS.stayed, rounds: view.rounds }),
      tableau: {
        sign: passwordSign(word),
        isOpen: true,
        parts: everyone.map((part) => ({ ...part, pose: 'cheer' })),
      },
    },
  ];
}

export function lines(snapshot: Snapshot<Gatecrasher>, names: string[]): Caption[] {
  return lessons(snapshot, names).map(({ title, text }) => ({ title, text }));
}
