import type { Pause, Snapshot } from '../../engine/director';
import { speakers } from './deal';
import type { Gatecrasher } from './types';

type Stop = Pause<Gatecrasher>;

export const ARGUMENT_SECONDS = [45, 60, 90, 180];
const TALK_SECONDS = {
  theme: 1,
  clue: 3,
  thrown: 1,
  unmask: 3,
  password: 2,
  scores: 4,
  scrapped: 3,
};

/** A bigger room has more to say, and more clues to remember. */
export function argumentSeconds(playing: number): number {
  return ARGUMENT_SECONDS[playing <= 6 ? 0 : playing <= 14 ? 1 : 2];
}

/** A clue's id ends in its place among the deal's `speakers`. */
export function clueIndex({ id }: Stop): number {
  return Number(String(id).split('.').at(-1));
}

export function pauses({ view: { phase, deal } }: Snapshot<Gatecrasher>): Stop[] {
  if (!deal || phase === 'guess') return [];
  const id = deal.number;
  const beat = (type: keyof typeof TALK_SECONDS): Stop => ({
    type,
    id,
    endsBy: 'beat',
    talkSeconds: TALK_SECONDS[type],
  });
  if (phase === 'accuse')
    return [
      { ...beat('theme'), precedesSecrets: true },
      ...speakers(deal).map((seat, index) => ({ ...beat('clue'), id: `${id}.${index}`, seat })),
      { type: 'argue', id, endsBy: 'clock' },
      { type: 'count', id, endsBy: 'count' },
    ];
  if (phase === 'spot') {
    const thrown: Stop = { ...beat('thrown'), withholds: 'unmasked' };
    return [...(deal.accused!.length > 0 ? [thrown] : []), beat('unmask')];
  }
  if (deal.isScrapped) return phase === 'over' ? [] : [beat('scrapped')];
  return [beat('password'), beat('scores')].map((stop) => ({ ...stop, looksBackOn: deal.round }));
}
