import type { Cell, Grid } from '../../../components/scores/grid';
import type { Snapshot } from '../../../engine/director';
import { byRound, ofType } from '../../../engine/lists';
import { listSeats, sentences, series } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { scrapsLeft } from '../legal';
import { isTrue } from '../scoring';
import type { Event, Rumor, Sweethearts } from '../types';
import { loves, namesIn } from './describe';

/** One row a round, so that the sheet is as narrow for sixteen players as for four. */
function roundRow(events: Event[], index: number, names: string[]): Cell[] {
  const numbers = ofType(events, 'numbers').flatMap((event) =>
    event.numbers.map((number, seat) =>
      t('sweethearts.sheet.number', { name: names[seat], number }),
    ),
  );
  const deeds = events.flatMap((event) => {
    if (event.type === 'dance')
      return t('sweethearts.sheet.asked', {
        name: names[event.pair[0]],
        partner: names[event.pair[1]],
      });
    if (event.type === 'declared')
      return event.declaration.type === 'sit-out'
        ? t('sweethearts.sheet.sat-out', { name: names[event.declaration.player] })
        : [];
    if (event.type === 'dropped') return t('sweethearts.sheet.lost', { name: names[event.player] });
    return event.type === 'wrote' || event.type === 'read'
      ? t(`sweethearts.sheet.deed.${event.type}`, {
          name: names[event.player],
          rumor: event.rumor + 1,
        })
      : [];
  });
  return [index + 1, series(numbers), sentences([...new Set(deeds)])];
}

export function sheets({ view, events }: Snapshot<Sweethearts>, names: string[]): Grid[] {
  const hasWords = view.rumors.some(({ words }) => words);
  const wordsOf = (rumor: Rumor): string => {
    if (!rumor.words) return '';
    if (view.sweethearts[rumor.words.lover] === null) return loves(rumor.words, names);
    return t(
      isTrue(view, rumor) ? 'sweethearts.sheet.true' : 'sweethearts.sheet.false',
      namesIn(rumor.words, names),
    );
  };
  return [
    {
      title: t('sweethearts.sheet.rounds'),
      columns: [
        t('sweethearts.sheet.round'),
        t('sweethearts.sheet.numbers'),
        t('sweethearts.sheet.deeds'),
      ],
      rows: byRound(events)
        .filter((round) => round.some(({ type }) => type === 'numbers'))
        .map((round, index) => roundRow(round, index, names)),
    },
    {
      title: t('sweethearts.sheet.rumors'),
      columns: [
        t('sweethearts.sheet.rumor'),
        t('sweethearts.sheet.author'),
        t('sweethearts.sheet.holder'),
        t('sweethearts.sheet.initials'),
        ...(hasWords ? [t('sweethearts.sheet.says')] : []),
      ],
      rows: view.rumors.map((rumor, index) => [
        index + 1,
        names[rumor.author],
        names[rumor.holder],
        listSeats(rumor.initials, names),
        ...(hasWords ? [wordsOf(rumor)] : []),
      ]),
    },
    {
      title: t('sweethearts.sheet.players'),
      columns: [
        t('sweethearts.sheet.player'),
        t('sweethearts.sheet.dances'),
        t('sweethearts.sheet.scraps'),
      ],
      rows: names.map((name, seat) => [
        name,
        view.dances.filter((pair) => pair.includes(seat)).length,
        scrapsLeft(view, seat),
      ]),
    },
  ];
}
