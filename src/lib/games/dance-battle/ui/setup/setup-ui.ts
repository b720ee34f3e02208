import type { SetupUi } from '../../../../game-kit/setup-ui';
import { isolate } from '../../../../language/bidi';
import { t } from '../../../../language/messages.svelte';
import { DUEL_ROUND, firstRoundOf, SHIELD_PRESETS } from '../../floor';
import { type Choices, setup } from '../../setup';
import type { DanceBattle } from '../../types';
import Abilities from './Abilities.svelte';
import { readEntries } from './couples/read-entries';

const wordsOf = (way: 'party' | 'ball' | 'master') => () => ({
  name: t(`dance-battle.setup.way.${way}`),
  text: t(`dance-battle.setup.way.${way}.text`),
});

function shieldsName(shields: number[][]): string {
  const preset = (['center', 'edge'] as const).find(
    (one) => JSON.stringify(SHIELD_PRESETS[one]) === JSON.stringify(shields),
  );
  return t(`dance-battle.setup.shields.${preset ?? 'own'}`);
}

export const setupUi: SetupUi<DanceBattle, Choices> = {
  ...setup,
  readEntries,
  Basics: Abilities,
  keeps: ['tableDraft'],
  ways: [
    {
      id: 'party',
      choices: { gameMaster: false, isShort: undefined },
      words: wordsOf('party'),
      picture: [25, 80, 100],
    },
    {
      id: 'ball',
      choices: { gameMaster: false, isShort: false },
      words: wordsOf('ball'),
      picture: [105, 5, 190],
    },
    {
      id: 'master',
      choices: { gameMaster: true, isShort: undefined },
      words: wordsOf('master'),
      picture: [262, 60, 120],
      opensOptions: true,
    },
  ],
  nameChoices(choices, listed) {
    const { rules, options } = setup.arrange(choices, listed);
    const isParty = !options.gameMaster;
    const toggle = (
      name: 'place' | 'tell' | 'sudden' | 'judges' | 'leader',
      isOn = false,
    ): { label: string; value: boolean } => ({
      label: t(`dance-battle.setup.${name}`),
      value: isOn,
    });
    const pairsAll = setup.pairing!.pairsAll(choices, listed);
    return {
      gameMaster: null,
      isShort: {
        label: t('dance-battle.setup.length'),
        value: t('setup.rounds', { rounds: DUEL_ROUND - firstRoundOf(rules) + 1 }),
      },
      isPaired: isParty
        ? { label: t('setup.pairs'), value: t(pairsAll ? 'setup.pairs.on' : 'setup.pairs.off') }
        : null,
      table:
        rules.maneuvers && choices.table
          ? { label: t('dance-battle.rules.maneuvers'), value: isolate(choices.table.name) }
          : null,
      tableDraft: null,
      placesByHand: toggle('place', options.placesByHand),
      tellsBattles: toggle('tell', options.tellsBattles),
      scoring: {
        label: t('dance-battle.setup.scoring'),
        value: t(`dance-battle.setup.scoring.${rules.scoring}`),
      },
      suddenDeath: toggle('sudden', rules.suddenDeath),
      judges: toggle('judges', rules.judges),
      leaderLast: toggle('leader', rules.leaderLast),
      shields: { label: t('dance-battle.setup.shields'), value: shieldsName(rules.shields) },
    };
  },
  isUnfinished: ({ gameMaster, tableDraft }) => Boolean(gameMaster && tableDraft),
};
