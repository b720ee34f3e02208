import type { Snapshot } from '../../../../engine/director';
import type { Seat } from '../../../../engine/game';
import type { RevealStep } from '../../../../game-kit/game-ui';
import { announceWinners } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { playingSeats } from '../../deal';
import { game } from '../../rules';
import type { Gatecrasher, View } from '../../types';
import { MOST_NAMED } from '../caption';
import { passwordSign, type Tableau, tableauAt, tally } from '../street/tableau';
import { wordOf } from '../words';

const winnersOf = (view: View): Seat[] => game.outcome(view)!.winners;

/** The street just after the last of the events, with nothing hidden. */
export function replayTableau({ view, events }: Snapshot<Gatecrasher>): Tableau {
  switch (events.at(-1)?.type) {
    case 'dealt': {
      const { password, first } = view.deal!;
      const sign = passwordSign(wordOf(password!));
      return { ...tableauAt('spot', view, first), sign };
    }
    case 'scrapped':
      return tableauAt('scrapped', view);
    case 'unmasked':
      return tableauAt('unmask', view);
    case 'spotted':
      return tableauAt('spot', view);
    case 'scored':
      return tableauAt('scores', view);
    default:
      return { parts: tally(view) };
  }
}

/** The queue waits in its masks, and then the door opens for the winners. */
export function endingTableau(view: View, step: number): Tableau {
  if (step === 0) return { parts: playingSeats(view).map((seat) => ({ seat })) };
  const winners = winnersOf(view);
  const isInFront = winners.length <= MOST_NAMED;
  return {
    isOpen: true,
    sign: { label: t('gatecrasher.ending.sign'), text: t('gatecrasher.ending.welcome') },
    parts: tally(view).map((part) =>
      winners.includes(part.seat)
        ? { ...part, pose: 'cheer', isInFront, isPicked: !isInFront }
        : part,
    ),
  };
}

export function revealSteps({ view }: Snapshot<Gatecrasher>, names: string[]): RevealStep[] {
  const winners = winnersOf(view);
  return [
    {
      title: t('gatecrasher.ending.list'),
      text: t('gatecrasher.ending.drumroll'),
      next: t('gatecrasher.ending.open'),
    },
    {
      title:
        winners.length > MOST_NAMED
          ? t('gatecrasher.ending.shared', { count: winners.length })
          : announceWinners(winners, names, 'player'),
      text: t('gatecrasher.ending.applause'),
      next: t('gatecrasher.ending.result'),
      sound: 'win',
    },
  ];
}
