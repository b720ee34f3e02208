import type { Play } from '../../../play/game-ui';
import { isolate } from '../../../table/names';
import { listSeats, signed } from '../../../table/words';
import { isShielded } from '../floor';
import { maneuverAt } from '../maneuvers';
import type { DanceBattle, View } from '../types';

export interface Prompt {
  title: string;
  text?: string;
  /** Ends a pause. */
  button?: string;
}

export function scoreToBeat(view: View): number | null {
  const scores = view.heats[0].seats.flatMap((seat) => view.couples[seat].points ?? []);
  return scores.length > 0 ? Math.min(...scores) : null;
}

function stakes(view: View, names: string[]): string {
  const { square, seats } = view.heats[0];
  if (seats.length === 1) return `Alone on square ${square}, so safe whatever the score.`;
  const rivals = seats.filter((seat) => seat !== view.pending[0]);
  const against = rivals.length > 2 ? `${rivals.length} rivals` : listSeats(rivals, names);
  const loss = isShielded(view.rules.shields, square, view.round) ? 'pushed' : 'out';
  const toBeat = scoreToBeat(view);
  return `Against ${against}: the lowest is ${loss}.${toBeat === null ? '' : ` Score to beat: ${toBeat}.`}`;
}

export function promptOf(
  { moment, names, cue, table }: Play<DanceBattle>,
  firstDie: number | null,
): Prompt {
  const { view, players } = moment;
  const [seat] = view.pending;
  if (view.phase === 'over')
    return { title: 'The music stops', text: 'One couple is left.', button: 'Take a bow' };
  if (cue.kind === 'pause') {
    return view.phase === 'step'
      ? {
          title: `Round ${view.round} is danced`,
          text: 'Now everyone steps to a new square.',
          button: 'Pick squares',
        }
      : {
          title: 'The Duel',
          text: 'Everyone crowds onto square 1, until one couple is left.',
          button: 'Begin the Duel',
        };
  }
  if (view.phase === 'maneuver')
    return { title: `${names[seat]}, pick a maneuver`, text: stakes(view, names) };
  if (view.phase === 'push')
    return {
      title: `${names[seat]}, push ${names[view.loser ?? seat]}`,
      text: 'Tap one of the dashed squares.',
    };
  if (view.dc === null) return { title: '' };

  const sum = `DC ${view.dc}, with ${signed(view.couples[seat].dmb)} on each die.`;
  const title = `${names[seat]}: ${maneuverAt(view.dc).name}`;
  if (!table.realDice) return { title, text: `${sum} ${stakes(view, names)}` };
  const partner = players[seat].partners?.[firstDie === null ? 0 : 1];
  const whose = partner ? `${isolate(partner)}’s` : firstDie === null ? 'the first' : 'the second';
  return { title, text: `${firstDie === null ? sum : `First: ${firstDie}.`} Tap ${whose} d20.` };
}
