import type { Entry } from '../../../game-kit/game-ui';
import { listSeats } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import type { Deal, Gatecrasher } from '../types';

/** The deal in which a move was made. */
export function dealOf({ at, snapshot: { events, view } }: Entry<Gatecrasher>): Deal {
  const earlier = events.filter((event) => event.type === 'scored' && event.at < at);
  return view.played[earlier.length] ?? view.deal;
}

export function describeEntry(entry: Entry<Gatecrasher>): { label: string; text: string } {
  const [{ move, names }, { round }] = [entry, dealOf(entry)];
  if (move.type === 'spot')
    return {
      label: t('gatecrasher.correct.spot', { round }),
      text: listSeats(move.players, names) || t('gatecrasher.correct.nobody'),
    };
  const isRight = move.type === 'guess' && move.right;
  return {
    label: t('gatecrasher.correct.guess', { round }),
    text: t(isRight ? 'gatecrasher.correct.right' : 'gatecrasher.correct.wrong'),
  };
}
