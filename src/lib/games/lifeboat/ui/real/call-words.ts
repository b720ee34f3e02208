import type { Snapshot } from '../../../../engine/director';
import { seatsWhere, sum } from '../../../../engine/lists';
import type { Caption, PublicTable } from '../../../../game-kit/game-ui';
import { list, listSeats, sentences } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { amountsOf } from '../../amounts';
import {
  askedColor,
  type Call,
  callOf,
  countsOf,
  expectedTotal,
  hasEndedEarly,
  setAside,
} from '../../calls';
import type { Lifeboat } from '../../types';
import { roundNews } from '../news';
import { colorName, wording } from '../words';

type Voyage = Snapshot<Lifeboat>;

const SOUNDS: Partial<Record<Call, Caption['sound']>> = {
  pour: 'splash',
  overboard: 'splash',
  misfortune: 'fall',
};

/** The first round explains each step. Later ones only call it. */
function instruction(call: Call, voyage: Voyage, names: string[]): string {
  const { rules, round, first } = voyage.view;
  const name = names[first];
  const { rescued, drowned } = amountsOf(rules.draw, names.length, round);
  switch (call) {
    case 'sort':
      return t('lifeboat.call.sort.text', { colors: list(setAside(voyage.view).map(colorName)) });
    case 'pour':
      return t('lifeboat.call.pour.text', {
        count: rules.draw,
        colors: list(voyage.view.inPlay.map(colorName)),
      });
    case 'work':
      return t(rules.blindWorkers ? 'lifeboat.call.work.blind' : 'lifeboat.call.work.text', {
        name,
        round,
      });
    case 'survivors':
      return drowned > 0
        ? t('lifeboat.call.survivors.text', { rescued, drowned, isGentle: voyage.options.isGentle })
        : t('lifeboat.call.survivors.all', { rescued });
    case 'last':
      return t(hasEndedEarly(voyage) ? 'lifeboat.call.last.early' : 'lifeboat.call.last.text', {
        name,
      });
    default:
      return t(`lifeboat.call.${call}.text`, { name, round });
  }
}

/** The amounts hold only if every seat takes its turns. */
function standInNote({ players }: Voyage, names: string[]): string | undefined {
  const seats = seatsWhere(players, ({ computer }) => Boolean(computer));
  return seats.length > 0
    ? t('lifeboat.call.stand-in', { names: listSeats(seats, names) })
    : undefined;
}

function noteOn(call: Call, voyage: Voyage, names: string[]): string | undefined {
  if (call === 'sort') return undefined;
  const { rules, round, first } = voyage.view;
  const standIn = standInNote(voyage, names);
  if (call !== 'survivors' || amountsOf(rules.draw, names.length, round).drowned === 0)
    return standIn;
  const inTurns = t('lifeboat.call.survivors.turns', { name: names[first] });
  return standIn ? sentences([inTurns, standIn]) : inTurns;
}

/** A total that is off is said, and stops nothing. */
function countCaption(voyage: Voyage): Caption {
  const color = askedColor(voyage);
  if (color) return { title: t('lifeboat.count.ask', { color }), note: t('lifeboat.count.text') };
  const [total, expected] = [sum(Object.values(countsOf(voyage))), expectedTotal(voyage)];
  const note = t('lifeboat.count.change');
  return expected === null || total === expected
    ? { title: t('lifeboat.count.total', { total }), note }
    : {
        title: t('lifeboat.count.off', { total, expected }),
        text: t('lifeboat.count.snack'),
        note,
      };
}

export function realCaption({ snapshot, names, cue }: PublicTable<Lifeboat>): Caption {
  const { view } = snapshot;
  const call = callOf(view, cue.kind === 'pause' ? cue.pause : undefined);
  if (!call) return countCaption(snapshot);
  const isFirstCall = call === (setAside(view).length > 0 ? 'sort' : 'pour');
  const welcome = isFirstCall ? t('lifeboat.call.hands') : undefined;
  return {
    news: call === 'work' ? roundNews(view) : welcome,
    title: t(call === 'survivors' ? 'lifeboat.say.debate' : `lifeboat.call.${call}`, {
      wording: wording(view.round - 1),
    }),
    text: instruction(call, snapshot, names),
    note: noteOn(call, snapshot, names),
    sound: SOUNDS[call],
    callsOn: 'everyone',
  };
}
