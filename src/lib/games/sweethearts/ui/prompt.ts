import type { Moment } from '../../../engine/director';
import type { Seat } from '../../../engine/game';
import { seatsWhere } from '../../../engine/lists';
import type { Play } from '../../../play/game-ui';
import { listSeats } from '../../../table/words';
import type { Phase, Sweethearts } from '../types';
import { callFor, describeDeclaration, newsOf } from './words';

/** What the MC says at the table, and the label of the button that goes on, if one does. */
export interface Prompt {
  step: Phase | 'call' | 'count' | 'pass';
  title: string;
  text: string;
  button?: string;
}

export function unreadHolders({ view, players }: Moment<Sweethearts>): Seat[] {
  return seatsWhere(
    players,
    (player, seat) =>
      !player.computer &&
      view.rumors.some(({ holder, initials }) => holder === seat && !initials.includes(seat)),
  );
}

function pausePrompt(
  { moment, names, isSolo }: Play<Sweethearts>,
  key: string,
  news: string,
): Prompt {
  const { view, options, players } = moment;
  const isFingers = options.way === 'fingers';
  if (key.startsWith('call')) {
    const ask = {
      pass: 'Time to pick your numbers.',
      fingers: 'Think of a number from 1 to 10.',
      quick: '',
    }[options.way];
    const button = { pass: 'Pick numbers', fingers: 'Count to three', quick: 'Draw numbers' }[
      options.way
    ];
    return {
      step: 'call',
      title: callFor(view.round, view.rounds),
      text: `${news} ${ask}`.trim(),
      button,
    };
  }
  if (key.startsWith('count')) {
    return {
      step: 'count',
      title: isFingers ? 'Show your fingers on three!' : 'Numbers on three!',
      text: isFingers ? 'One to ten, all at once.' : 'Put the device where everyone can see.',
      button: isFingers ? 'Tap them in' : 'Show them now',
    };
  }
  const first = view.pending.find((seat) => !players[seat].computer) ?? view.pending[0];
  const button = isSolo ? 'Go on' : `Pass to ${names[first]}`;
  const up = listSeats(view.pending, names);
  return view.phase === 'declare'
    ? {
        step: 'pass',
        title: `${view.floor.numbers[first]}! ${up} are up`,
        text: 'You each choose in secret.',
        button,
      }
    : { step: 'pass', title: `Scraps of paper for ${up}`, text: news, button };
}

export function promptOf(play: Play<Sweethearts>): Prompt {
  const { moment, names, cue, table } = play;
  const { view, events } = moment;
  const news = newsOf(events, names);
  if (cue.kind === 'pause') return pausePrompt(play, cue.key, news);

  const step = view.phase;
  const [seat] = view.pending;
  switch (step) {
    case 'number':
      return {
        step,
        title: `${names[seat]} shows…`,
        text: cue.kind === 'computer' ? '' : 'Keep those fingers up while the MC taps them in.',
      };
    case 'roll': {
      const title = table.realDice
        ? 'What does your d10 show?'
        : view.floor.rollCount === 0
          ? 'Who’s first on the floor?'
          : 'Who’s next?';
      const isMiss = view.floor.rollCount > 0 && view.floor.up.length === 0;
      return { step, title, text: isMiss ? 'A miss. Roll again.' : news, button: 'Roll the d10' };
    }
    case 'declare': {
      const speakers = view.floor.up.filter((up) => !moment.players[up].computer);
      const text =
        speakers.length > 1
          ? `${listSeats(speakers, names)} share it, so say your choices together.`
          : 'Ask someone to dance, or work on a rumor.';
      return {
        step,
        title: `${view.floor.numbers[seat]}! ${names[seat]} is up`,
        text: cue.kind === 'computer' ? `The d10 shows ${view.floor.numbers[seat]}.` : text,
      };
    }
    case 'roll-off': {
      const requests = view.declarations.filter(({ player }) => view.pending.includes(player));
      const title = table.realDice ? `Roll-off: ${names[seat]} rolls…` : 'A roll-off!';
      return {
        step,
        title,
        text: requests.map((request) => describeDeclaration(request, names)).join(' '),
        button: 'Roll off',
      };
    }
    case 'reveal': {
      const offer =
        unreadHolders(moment).length > 0
          ? 'Holding an unread rumor? Tap your name to read it.'
          : '';
      return {
        step,
        title: 'Last call!',
        text: `${news} ${offer}`.trim(),
        button: 'Reveal the sweethearts',
      };
    }
    default:
      return { step, title: '', text: news };
  }
}
