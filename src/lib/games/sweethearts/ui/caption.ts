import { TUMBLE_MS } from '../../../components/dice/die-drawing';
import type { Pause, Snapshot } from '../../../engine/director';
import type { Seat } from '../../../engine/game';
import { ofType, seatsWhere, since } from '../../../engine/lists';
import type { Caption, PublicTable } from '../../../game-kit/game-ui';
import { listSeats, sentences } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { legalDeclarations } from '../legal';
import { latestRoll, leftToTell } from '../moments';
import { momentIndex } from '../pauses';
import type { MoveOf, Sweethearts, View } from '../types';
import { describeDeclaration } from './describe';
import { newsOf, rollOffRolls, sinceLastRoll } from './news';
import { accuseCaption, momentCaption, noteCaption } from './staged';
import { typedNumbers } from './typed';

type Table = PublicTable<Sweethearts>;

const SONGS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18] as const;
const WORDINGS = [1, 2, 3, 4, 5] as const;
/** Before a count of three, for everyone to make up their mind. */
const THINKING_MS = 5000;

/** Goes round the wordings of a line, by nothing but public counts. */
function wording({ round, floor }: View): (typeof WORDINGS)[number] {
  return WORDINGS[(round - 1 + floor.acted.filter(Boolean).length) % WORDINGS.length];
}

export function unreadHolders({ view, players }: Snapshot<Sweethearts>): Seat[] {
  return seatsWhere(
    players,
    (player, seat) =>
      !player.computer &&
      view.rumors.some(({ holder, initials }) => holder === seat && !initials.includes(seat)),
  );
}

function callCaption({ snapshot: { view, options }, isSolo }: Table): Caption {
  const { round, rounds } = view;
  const song =
    round === rounds
      ? t('sweethearts.call.last')
      : round === 1
        ? t('sweethearts.call.first')
        : t(`sweethearts.call.song.${SONGS[(round - 2) % SONGS.length]}`);
  if (isSolo && options.way === 'quick') return { title: song };
  const call = { title: t('sweethearts.call.partners'), text: song };
  return options.way === 'fingers'
    ? {
        ...call,
        text: sentences([song, t('sweethearts.call.think')]),
        lingerMs: THINKING_MS,
        callsOn: 'everyone',
      }
    : call;
}

function pauseCaption(table: Table, pause: Pause<Sweethearts>): Caption {
  const { snapshot, names, preferences } = table;
  const { view, options, events } = snapshot;
  const isAloud = options.way !== 'pass';
  const up = listSeats(view.floor.up, names);
  switch (pause.type) {
    case 'call':
      return callCaption(table);
    case 'count':
      return isAloud
        ? {
            title: t('sweethearts.count.fingers'),
            note: t('sweethearts.count.fingers.text'),
            callsOn: 'everyone',
          }
        : { title: t('sweethearts.count.pass'), note: t('sweethearts.count.pass.text') };
    case 'shared':
      return {
        title: t('sweethearts.up.several', {
          number: view.floor.numbers[view.floor.up[0]],
          names: up,
        }),
        text: isAloud ? t('sweethearts.up.together') : t('sweethearts.up.secret'),
        afterMs: preferences.realDice ? 0 : TUMBLE_MS,
        lingerMs: isAloud ? THINKING_MS : 0,
        callsOn: view.floor.up,
      };
    case 'second-count':
      return isAloud
        ? { title: t('sweethearts.count.say'), callsOn: view.floor.up }
        : { title: t('sweethearts.count.choices'), note: t('sweethearts.count.pass.text') };
    case 'owed': {
      const dances = ofType(latestRoll(events), 'dance');
      const title = t('sweethearts.up.scraps', { names: listSeats(view.pending, names) });
      return { ...newsOf(dances, snapshot, names), title, callsOn: view.pending };
    }
    case 'moment':
      return momentCaption(table, momentIndex(pause));
    case 'note':
      return noteCaption(table, Number(pause.id));
    case 'song-over': {
      const [first, ...others] = leftToTell(snapshot);
      const { news = '', ...rest } = newsOf([first], snapshot, names);
      return { ...rest, title: news, text: newsOf(others, snapshot, names).news };
    }
    case 'accuse':
      return { ...accuseCaption(table, Number(pause.id)), callsOn: 'everyone' };
  }
}

function numberCaption(table: Table): Caption {
  const hasTyped = Object.keys(typedNumbers(table)).length > 0;
  const note = hasTyped ? t('sweethearts.count.correct') : t('sweethearts.count.keep');
  return {
    title: t('sweethearts.count.shows', { name: table.names[table.snapshot.view.pending[0]] }),
    note: table.cue.kind === 'computer' ? '' : note,
  };
}

/** No two misses in a row are worded alike, since the host speaks only when the words change. */
function missNews({ events }: Snapshot<Sweethearts>): string | null {
  const rolls = ofType(since(events, 'numbers'), 'roll');
  const misses = rolls.length - 1 - rolls.findLastIndex(({ up }) => up.length > 0);
  if (misses === 0) return null;
  const wording = misses === 1 ? 1 : misses % 2 === 0 ? 2 : 3;
  return t(`sweethearts.roll.miss.${wording}`, { value: rolls.at(-1)!.value });
}

function rollCaption({ snapshot, names, preferences }: Table): Caption {
  const { view } = snapshot;
  const { rollCount } = view.floor;
  const miss = missNews(snapshot);
  const news = miss ? { news: miss } : newsOf(leftToTell(snapshot), snapshot, names);
  if (preferences.realDice) return { ...news, title: t('sweethearts.roll.real') };
  const which = rollCount === 0 ? 'first' : 'next';
  return { ...news, title: t(`sweethearts.roll.${which}.${wording(view)}`) };
}

function declareCaption({ snapshot: { view, players }, names, cue, preferences }: Table): Caption {
  const [seat] = view.pending;
  const { numbers, up } = view.floor;
  const values = { number: numbers[seat], name: names[seat] };
  const open = legalDeclarations(view, seat).map(({ type }) => type);
  const note = open.includes('dance') ? t('sweethearts.up.dance') : t('sweethearts.up.alone');
  const afterMs = preferences.realDice ? 0 : TUMBLE_MS;
  const shared = t('sweethearts.up.several', {
    number: values.number,
    names: listSeats(up, names),
  });
  const people = up.filter((one) => !players[one].computer);
  if (cue.kind === 'computer') {
    // A person on the same number has heard it called already.
    if (people.length > 0) return { title: '' };
    return { news: up.length > 1 ? shared : t('sweethearts.up.one.1', values), title: '', afterMs };
  }
  if (people.length > 1) return { title: t('sweethearts.up.said', { name: values.name }), note };
  return up.length > 1
    ? { news: shared, title: t('sweethearts.up.yours', { name: values.name }), note, afterMs }
    : { title: t(`sweethearts.up.one.${wording(view)}`, values), note, afterMs };
}

function rollOffCaption({ snapshot: { view, events }, names, preferences }: Table): Caption {
  const requests = sentences(
    ofType(view.declarations, 'dance').map((one) => describeDeclaration(one, names)),
  );
  if (!preferences.realDice) return { title: t('sweethearts.roll-off.title'), text: requests };
  const title = t('sweethearts.roll-off.real', { name: names[view.pending[0]] });
  return { news: requests, title, note: rollOffRolls(latestRoll(events), names) };
}

/** What the host says at the table. */
export function caption(table: Table): Caption {
  const { snapshot, names, cue } = table;
  if (cue.kind === 'pause') return pauseCaption(table, cue.pause);
  switch (snapshot.view.phase) {
    case 'number':
      return numberCaption(table);
    case 'roll':
      return rollCaption(table);
    case 'declare':
      return declareCaption(table);
    case 'roll-off':
      return rollOffCaption(table);
    case 'reveal': {
      // An early end leaves no pause in which to tell of the last dances.
      const latest = sinceLastRoll(snapshot.events);
      const isCutShort = ofType(latest, 'ended-early').some(({ isMidRound }) => isMidRound);
      return {
        ...newsOf(isCutShort ? ofType(latest, 'dance') : [], snapshot, names),
        title: t('sweethearts.last-call.title'),
        text: unreadHolders(snapshot).length > 0 ? t('sweethearts.last-call.offer') : '',
        callsOn: unreadHolders(snapshot),
      };
    }
    default:
      return { title: '' };
  }
}

/** The note that the host is offering to its holder just now. */
export function offeredNote({ snapshot: { view, players }, cue }: Table): MoveOf<'read'> | null {
  if (cue.kind !== 'pause' || cue.pause.type !== 'note') return null;
  const rumor = Number(cue.pause.id);
  const { holder: player, initials } = view.rumors[rumor];
  return players[player].computer || initials.includes(player)
    ? null
    : { type: 'read', player, rumor };
}

export function describeEarlyEnd({ snapshot: { view }, cue }: Table): string {
  const pause = cue.kind === 'pause' ? cue.pause : null;
  if (pause?.withholds === 'declared') return t('sweethearts.end-now.chosen');
  return view.phase === 'number' && !pause?.withholds
    ? t('sweethearts.end-now.between', { round: view.round })
    : t('sweethearts.end-now.mid-round');
}

/** The label of the button that goes on, where there is one. */
export function nextLabel(table: Table): string | null {
  const { snapshot, names, cue, preferences, isSolo } = table;
  const { view, options, players } = snapshot;
  const isAloud = options.way !== 'pass';
  if (cue.kind !== 'pause') {
    if (view.phase === 'reveal') return t('sweethearts.last-call.button');
    if (preferences.realDice) return null;
    if (view.phase === 'roll') return t('sweethearts.roll.button');
    return view.phase === 'roll-off' ? t('sweethearts.roll-off.button') : null;
  }
  const { type } = cue.pause;
  if (type === 'call') return t(`sweethearts.call.${options.way}.button`);
  if (type === 'count' || type === 'second-count')
    return isAloud ? t('sweethearts.count.fingers.button') : t('sweethearts.count.pass.button');
  if (type === 'shared' && isAloud) return t('sweethearts.call.fingers.button');
  if (offeredNote(table)) return t('sweethearts.offer.later');
  if (type !== 'shared' || isSolo) return t('sweethearts.up.go-on');
  const first = view.pending.find((seat) => !players[seat].computer) ?? view.pending[0];
  return t('sweethearts.up.pass', { name: names[first] });
}
