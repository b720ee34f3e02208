import type { Grid } from '../../../../components/scores/grid';
import { range } from '../../../../engine/lists';
import { t } from '../../../../language/messages.svelte';
import { amountsOf } from '../../amounts';
import { roundCount } from '../../rules';
import type { View } from '../../types';
import { colorHeading } from '../words';

/** The amounts that the voyage calls for, and at its end the count in their place. */
export function realSheets(
  { rules, owners, phase, inPlay, boat }: View,
  isGentle: boolean,
): Grid[] {
  if (phase === 'over')
    return [
      {
        title: t('lifeboat.sheet.count'),
        columns: [t('lifeboat.result.color'), t('lifeboat.result.saved')],
        rows: inPlay.map((color) => [colorHeading(color), boat[color]]),
      },
    ];
  return [
    {
      title: t('lifeboat.sheet.plan'),
      columns: [
        t('lifeboat.sheet.start'),
        t('lifeboat.sheet.boat'),
        t('lifeboat.sheet.water'),
        t('lifeboat.tray.rescued.verb'),
        t('lifeboat.tray.drowned.button', { isGentle }),
      ],
      rows: range(roundCount(rules.draw), 1).map((round) => {
        const { boat, water, rescued, drowned } = amountsOf(rules.draw, owners.length, round);
        return [t('lifeboat.sheet.round', { round }), boat, water, rescued, drowned];
      }),
    },
  ];
}
