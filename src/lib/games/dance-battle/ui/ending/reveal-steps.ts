import type { Snapshot } from '../../../../engine/director';
import type { Caption, RevealStep } from '../../../../game-kit/game-ui';
import { namesOverTime } from '../../../../game-kit/names';
import { listSeats } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import type { DanceBattle } from '../../types';
import { maneuverInSentence, nameOfDance } from '../words';
import { bestHighlights, type Highlight } from './highlights';
import { rollerOf } from './rollers';
import { winOnPoints } from './verdict';

function tell(highlight: Highlight, snapshot: Snapshot<DanceBattle>, names: string[]): Caption {
  const { dance } = highlight;
  const { points } = dance;
  const name = names[dance.player];
  const maneuver = maneuverInSentence(nameOfDance(dance));
  const whoRolled = (value: number): string =>
    rollerOf(snapshot, dance, dance.values.indexOf(value)) || name;
  const earned = t('dance-battle.moment.earned', { maneuver, points });
  switch (highlight.kind) {
    case 'twenties':
      return { title: t('dance-battle.moment.twenties', { name }), text: earned };
    case 'twenty':
      return { title: t('dance-battle.moment.twenty', { name: whoRolled(20) }), text: earned };
    case 'ones':
      return {
        title: t('dance-battle.moment.ones', { name }),
        text: t('dance-battle.moment.ones.text', { maneuver }),
      };
    case 'fall':
      return {
        title: t('dance-battle.moment.fall', { name }),
        text: dance.values.includes(1)
          ? t('dance-battle.moment.fall.one', { name: whoRolled(1), maneuver })
          : t('dance-battle.moment.fall.text', { maneuver }),
      };
    case 'longshot':
      return {
        title: t('dance-battle.moment.longshot', { name }),
        text: t('dance-battle.moment.longshot.text', { maneuver, points, odds: highlight.odds }),
      };
    case 'comeback': {
      const { player, points: target } = highlight.rival;
      return {
        title: t('dance-battle.moment.comeback', { name }),
        text: t('dance-battle.moment.comeback.text', {
          rival: names[player],
          target,
          maneuver,
          points,
        }),
      };
    }
    case 'shove':
      return {
        title: t('dance-battle.moment.shove', { name }),
        text: t('dance-battle.moment.shove.text', {
          loser: names[highlight.loser],
          square: highlight.square,
        }),
      };
    case 'knockout':
      return {
        title: t('dance-battle.moment.knockout', { name }),
        text: t('dance-battle.moment.knockout.text', {
          losers: listSeats(highlight.losers, names),
          maneuver,
          most: points,
          least: highlight.least,
        }),
      };
    case 'escape':
      return {
        title: t('dance-battle.moment.escape'),
        text: t('dance-battle.moment.escape.tied', { names: listSeats(highlight.seats, names) }),
      };
  }
}

/** The best moments, and then the winners. */
export function revealSteps(snapshot: Snapshot<DanceBattle>, names: string[]): RevealStep[] {
  const { view, events } = snapshot;
  const namesAt = namesOverTime(snapshot, names);
  return [
    ...bestHighlights(events).map((highlight, index, { length }) => ({
      ...tell(highlight, snapshot, namesAt(highlight.dance.at)),
      sound: highlight.dance.points > 0 ? ('dance' as const) : ('fall' as const),
      next: index < length - 1 ? t('dance-battle.reveal.next') : t('dance-battle.reveal.last'),
    })),
    {
      title:
        view.winners.length === names.length
          ? t('result.everyone-wins')
          : t('dance-battle.reveal.won', { name: listSeats(view.winners, names) }),
      text: winOnPoints(snapshot) ?? t('dance-battle.reveal.won.text', { round: view.round }),
      sound: 'win',
      next: t('dance-battle.reveal.result'),
    },
  ];
}
