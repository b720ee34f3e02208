import type { Pose } from '../../../../components/players/costumes';
import type { Seat } from '../../../../engine/game';
import { t } from '../../../../language/messages.svelte';
import { caughtIn, playingSeats } from '../../deal';
import type { Deal, Phase, Stop, View } from '../../types';
import { themeOf, wordOf } from '../words';

/** What one person is doing. */
export interface Part {
  seat: Seat;
  pose?: Pose;
  /** What their mask hid. */
  shown?: 'guest' | 'crasher';
  /** Their mask is off, with nothing to tell. */
  isBare?: boolean;
  isInFront?: boolean;
  isPicked?: boolean;
  says?: string;
  gain?: number;
  score?: number;
}

/** All that the street shows at one moment. */
export interface Tableau {
  parts: Part[];
  sign?: { label: string; text: string };
  /** Whom the lamp is on, while nobody stands in front. */
  speaker?: Seat;
  isOpen?: boolean;
}

export type Moment = Stop | Phase;

export function themeSign(text: string): Tableau['sign'] {
  return { label: t('gatecrasher.theme'), text };
}

export function passwordSign(text: string): Tableau['sign'] {
  return { label: t('gatecrasher.password'), text };
}

function partAt(moment: Moment, deal: Deal, seat: Seat): Omit<Part, 'seat'> {
  const isCrasher = deal.crashers.includes(seat);
  const isOut = Boolean(deal.accused?.includes(seat));
  const shown = isCrasher ? 'crasher' : isOut ? 'guest' : undefined;
  switch (moment) {
    case 'argue':
      return { pose: (['wave', 'dance', 'stand'] as const)[(seat + deal.number) % 3] };
    case 'count':
      return { pose: 'wave' };
    case 'thrown':
      return { isInFront: isOut };
    case 'unmask':
    case 'scrapped':
      return shown ? { shown, isInFront: true, pose: isOut ? 'slump' : 'cheer' } : {};
    case 'spot':
      return { shown, isPicked: deal.spotters?.includes(seat) };
    case 'guess':
      return { shown, isInFront: caughtIn(deal).includes(seat) };
    case 'password': {
      const pose = isOut && !deal.isGuessRight ? 'slump' : 'cheer';
      return isCrasher ? { shown, isInFront: true, pose } : { isBare: true };
    }
    default:
      return {};
  }
}

/** Everyone who is playing, with their total and what a round has just added to it. */
export function tally(view: View, gains: number[] = []): Part[] {
  return playingSeats(view).map((seat) => ({
    seat,
    isBare: true,
    score: view.scores[seat],
    gain: gains[seat],
    pose: gains[seat] ? 'cheer' : 'stand',
  }));
}

export function tableauAt(moment: Moment, view: View, speaker?: Seat): Tableau {
  const { deal } = view;
  if (!deal || moment === 'deal' || moment === 'over')
    return { parts: playingSeats(view).map((seat) => ({ seat })) };
  const isOpen = moment === 'password' || moment === 'scores';
  const sign =
    isOpen || moment === 'scrapped'
      ? passwordSign(wordOf(deal.password!))
      : themeSign(themeOf(deal));
  if (moment === 'scores') {
    const parts = tally(view, view.played.at(-1)!.points);
    // The last totals would give the winner away before the door opens.
    const isLast = view.phase === 'over';
    return {
      sign,
      isOpen,
      parts: parts.map((part) => (isLast ? { ...part, score: undefined } : part)),
    };
  }
  const parts = deal.playing.map((seat): Part => ({
    seat,
    pose: seat === speaker ? 'wave' : 'stand',
    ...partAt(moment, deal, seat),
  }));
  return { sign, isOpen, parts, speaker };
}
