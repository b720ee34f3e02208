import type { Moment } from '../../../engine/director';
import { listSeats } from '../../../table/words';
import type { Declaration, Event, Sweethearts, Way, Words } from '../types';

export const WAY_OPTIONS: { value: Way; label: string; text: string }[] = [
  {
    value: 'pass',
    label: 'Pass the device',
    text: 'Everyone picks a number behind the privacy screen. Best for up to five.',
  },
  {
    value: 'fingers',
    label: 'Show of fingers',
    text: 'On three, everyone shows fingers and speaks up. One of you, the MC, taps it in.',
  },
  {
    value: 'quick',
    label: 'Quick',
    text: 'The app draws the numbers. You declare aloud, and the MC taps it in.',
  },
];

const CALLS = [
  'Here comes a slow one',
  'Shoes off for the twist',
  'The lights go down',
  'A request from the back',
  'The band strikes up',
  'Away from the punch bowl',
];

export function callFor(round: number, rounds: number): string {
  if (round === rounds) return 'The last dance!';
  return round === 1 ? 'Welcome to the dance!' : `${CALLS[round % CALLS.length]}!`;
}

export function loves({ lover, beloved }: Words, names: string[]): string {
  return `${names[lover]} loves ${names[beloved]}`;
}

export function describeDeclaration(declaration: Declaration, names: string[]): string {
  const name = names[declaration.player];
  switch (declaration.type) {
    case 'dance':
      return `${name} asks ${names[declaration.partner]}.`;
    case 'rumor':
      return `${name} starts a rumor.`;
    case 'gossip':
      return `${name} gossips about rumor ${declaration.rumor + 1}.`;
    case 'sit-out':
      return `${name} sits this one out.`;
  }
}

export function describe(event: Event, names: string[]): string | null {
  switch (event.type) {
    case 'round':
      return `Round ${event.round}.`;
    case 'numbers':
      return `Numbers: ${event.numbers.map((number, seat) => `${names[seat]} ${number}`).join(', ')}.`;
    case 'roll':
      return `The d10 shows ${event.value}: ${event.up.length > 0 ? listSeats(event.up, names) : 'a miss'}.`;
    case 'declared':
      return describeDeclaration(event.declaration, names);
    case 'roll-off':
      return `${names[event.player]} rolls ${event.value} in the roll-off.`;
    case 'dance':
      return `${listSeats(event.pair, names)} dance.`;
    case 'dropped':
      return `${names[event.player]} misses out.`;
    case 'swept-up':
      return `${names[event.player]} is too busy dancing for that.`;
    case 'wrote':
      return `${names[event.player]} slips rumor ${event.rumor + 1} to ${names[event.holder]}.`;
    case 'read':
      return `${names[event.player]} reads rumor ${event.rumor + 1}${event.isFirst ? ' and initials it' : ' again'}.`;
    case 'last-call':
      return 'Last call.';
    case 'revealed':
      return 'All is revealed.';
  }
}

/** What came of the latest roll, short enough for the dock. */
export function newsOf(events: Event[], names: string[]): string {
  const start = events.findLastIndex(({ type }) => type === 'roll' || type === 'numbers');
  const latest = start < 0 ? [] : events.slice(start + 1);
  const isSettled = latest.some(
    ({ type }) => type === 'dance' || type === 'wrote' || type === 'read',
  );
  return latest
    .filter((event) => event.type !== 'round' && event.type !== 'last-call')
    .filter(
      (event) => event.type !== 'declared' || !isSettled || event.declaration.type === 'sit-out',
    )
    .slice(-5)
    .map((event) => describe(event, names))
    .join(' ');
}

export function purpose({ view }: Moment<Sweethearts>, kind: 'show' | 'secret'): string {
  if (kind === 'show') return 'There’s a rumor for you to read.';
  if (view.phase === 'sweetheart') return 'Pick your secret sweetheart.';
  if (view.phase === 'number') return 'Pick your number for this dance.';
  return view.phase === 'declare' ? 'Your number came up. Choose what to do.' : 'Write your rumor.';
}

export const hints: Record<string, string> = {
  sweetheart:
    'Each dance with your sweetheart scores a point. Each true rumor about it costs you one.',
  'call-pause': 'Each round, everyone gets a number. The d10 then decides who acts first.',
  number: 'Any number is as likely as another. Players who share one act at the same time.',
  roll: 'You act when your number comes up, unless someone asks you to dance first.',
  declare: 'Dance with your sweetheart to score, or with someone else to fool the gossips.',
  'roll-off': 'These requests clash. The highest roll gets their dance.',
  owed: 'A true rumor costs its subject a point, and pays you half a point for each reader.',
  show: 'It may be true, or a wild guess. “My secrets” shows it again at any time.',
  reveal: 'Reading is free, but it pays the author if the rumor is true.',
};
