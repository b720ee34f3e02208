// The host's lines for the moments that get a screen of their own.
import { TUMBLE_MS } from '../../../components/dice/die-drawing';
import type { Caption, PublicTable } from '../../../game-kit/game-ui';
import { listSeats } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { accusationAfter } from '../accusations';
import { latestRoll, momentsOf } from '../moments';
import type { Sweethearts } from '../types';
import { rollOffRolls } from './news';

type Table = PublicTable<Sweethearts>;

const WORDINGS = [1, 2, 3] as const;

function momentLine({ snapshot, names }: Table, index: number): Caption {
  const moment = momentsOf(snapshot)[index];
  const [name, partner] = moment.pair.map((seat) => names[seat]);
  const wording = WORDINGS[snapshot.view.dances.length % WORDINGS.length];
  const steals = t('sweethearts.moment.stolen', { name, partner });
  switch (moment.kind) {
    case 'stolen':
    case 'escapes':
      return {
        title: t(`sweethearts.moment.${moment.kind}`, { name, partner }),
        text: t(`sweethearts.moment.stolen.${wording}`, { names: listSeats(moment.rivals, names) }),
      };
    case 'swept-off':
      return {
        title: steals,
        text: t('sweethearts.moment.swept-off', { partner, asked: names[moment.asked] }),
      };
    case 'cut-in':
      return {
        title: steals,
        text: t('sweethearts.moment.cut-in', { partner, regular: names[moment.regular] }),
      };
    case 'mutual':
      return {
        title: t('sweethearts.moment.mutual', { name, partner }),
        text: t(`sweethearts.moment.mutual.${wording}`),
      };
    case 'again':
      return {
        title: t('sweethearts.moment.again', { name, partner }),
        text: t(`sweethearts.moment.again.${wording}`, { count: moment.count }),
      };
  }
}

export function momentCaption(table: Table, index: number): Caption {
  const note = index === 0 ? rollOffRolls(latestRoll(table.snapshot.events), table.names) : '';
  const afterMs = note && !table.preferences.realDice ? TUMBLE_MS : 0;
  return { ...momentLine(table, index), note, sound: 'dance', afterMs, callsOn: 'everyone' };
}

export function noteCaption({ snapshot: { view, players }, names }: Table, rumor: number): Caption {
  const { author, holder, initials } = view.rumors[rumor];
  const values = { name: names[author], holder: names[holder] };
  if (initials.includes(holder))
    return {
      title: t('sweethearts.offer.read', { holder: values.holder }),
      text: t('sweethearts.offer.read.text'),
      callsOn: 'everyone',
    };
  const title = t(`sweethearts.news.note.${WORDINGS[rumor % WORDINGS.length]}`, values);
  const text = players[holder].computer ? '' : t('sweethearts.offer.text');
  return { title, text, sound: 'note' };
}

export function accuseCaption({ snapshot, names }: Table, round: number): Caption {
  const accusation = accusationAfter(snapshot, round);
  if (!accusation)
    return { title: t('sweethearts.accuse.open'), text: t('sweethearts.accuse.open.text') };
  const { kind, seats, count } = accusation;
  const [name, other] = seats.map((seat) => names[seat]);
  switch (kind) {
    case 'asks':
      return {
        title: t('sweethearts.accuse.asks', { name, count }),
        text: t('sweethearts.accuse.asks.text', { name, other }),
      };
    case 'both':
    case 'once':
      return {
        title: t(`sweethearts.accuse.${kind}`, { name, other }),
        text: t(`sweethearts.accuse.${kind}.text`),
      };
    case 'shy':
      return {
        title: t('sweethearts.accuse.shy', { name }),
        text: t('sweethearts.accuse.shy.text', { name }),
      };
    default:
      return {
        title: t(`sweethearts.accuse.${kind}`, { name }),
        text: t(`sweethearts.accuse.${kind}.text`, { name, count }),
      };
  }
}
