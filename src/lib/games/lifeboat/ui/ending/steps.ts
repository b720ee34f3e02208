import type { Snapshot } from '../../../../engine/director';
import type { Caption, RevealStep } from '../../../../game-kit/game-ui';
import { announceWinners, list } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { decisionOf } from '../../tie-break';
import type { Lifeboat, View } from '../../types';
import { colorsAt, describeMost, describeSecond, describeTieBreak } from './count';
import { type Stage, stagesOf } from './stages';

function lineOf(stage: Stage, view: View, names: string[]): Caption {
  switch (stage.kind) {
    case 'guess':
      return {
        title: t('lifeboat.reveal.who', { color: stage.color }),
        text: t('lifeboat.reveal.point', { isLast: stage.known.length === view.inPlay.length - 1 }),
        sound: 'count',
      };
    case 'owner': {
      const { color } = stage;
      const seat = view.owners.indexOf(color);
      const own = view.meals[seat].filter((meal) => meal === color).length;
      // What a tied player ate is kept for the tie-break.
      const { seconds, ownEaten } = decisionOf(view);
      const isTold = own > 0 && !(ownEaten && seconds.includes(seat));
      return {
        title: t('lifeboat.reveal.owner', { color, name: names[seat] }),
        text: isTold
          ? t('lifeboat.reveal.ate-own', { name: names[seat], count: own })
          : t('lifeboat.reveal.right'),
      };
    }
    case 'too-many': {
      const first = colorsAt(view, 1).map((color) => names[view.owners.indexOf(color)]);
      return {
        news: t('lifeboat.reveal.landed'),
        title: t('lifeboat.reveal.too-many', { names: list(first) }),
        text: describeMost(view),
      };
    }
    case 'tie':
      return { title: describeSecond(view), text: t('lifeboat.reveal.tie') };
    case 'win':
      return {
        title: announceWinners(decisionOf(view).winners, names, 'player'),
        text: describeTieBreak(view, names) ?? describeSecond(view),
      };
  }
}

/** The button to second place is the same whether or not it is tied. */
function buttonTo(stage?: Stage): string {
  const to = stage?.kind ?? 'result';
  return t(`lifeboat.reveal.to.${to === 'tie' ? 'win' : to}`);
}

export function revealSteps({ view }: Snapshot<Lifeboat>, names: string[]): RevealStep[] {
  return stagesOf(view).map((stage, index, stages) => ({
    ...lineOf(stage, view, names),
    next: buttonTo(stages.at(index + 1)),
  }));
}
