import type { Seat } from '../../../engine/game';
import { seatsWith } from '../../../engine/lists';
import { listSeats, sentences, signed } from '../../../language/format';
import { currentLanguage, t } from '../../../language/messages.svelte';
import type { Event, Password, Theme } from '../types';
import { passwordIn } from '../words';
import { themeIn } from './supply';

export function themeOf(theme: Theme): string {
  return themeIn(currentLanguage(), theme);
}

export function wordOf(password: Password): string {
  return passwordIn(currentLanguage(), password).word;
}

/** The values of a message about some of the players. */
export function group(seats: Seat[], names: string[]): { count: number; names: string } {
  return { count: seats.length, names: listSeats(seats, names) };
}

function gains(points: number[], names: string[]): string {
  const amounts = [...new Set(points)].filter(Boolean).sort((a, b) => b - a);
  return sentences(
    amounts.map((amount) =>
      t('gatecrasher.log.gain', {
        points: signed(amount),
        names: listSeats(seatsWith(points, amount), names),
      }),
    ),
  );
}

export function describe(event: Event, names: string[]): string | null {
  switch (event.type) {
    case 'round':
      return t('gatecrasher.log.round', { round: event.round });
    case 'dealt':
      return t('gatecrasher.log.dealt', { theme: themeOf(event), name: names[event.first] });
    case 'scrapped':
      return sentences([
        t('gatecrasher.log.scrapped'),
        t('gatecrasher.log.password', { word: wordOf(event.password) }),
        t('gatecrasher.log.unmasked', group(event.crashers, names)),
      ]);
    case 'accused':
      return t('gatecrasher.log.accused', group(event.accused, names));
    case 'unmasked':
      return t('gatecrasher.log.unmasked', group(event.crashers, names));
    case 'spotted':
      return t('gatecrasher.log.spotted', group(event.players, names));
    case 'guessed':
      return t('gatecrasher.log.guessed', {
        right: event.right,
        names: listSeats(event.guessers, names),
      });
    case 'password':
      return t('gatecrasher.log.password', { word: wordOf(event.password) });
    case 'scored':
      return gains(event.points, names) || null;
    case 'ended-early':
      return t('gatecrasher.log.ended-early');
    default:
      return t(`gatecrasher.log.${event.type}`, { name: names[event.player] });
  }
}
