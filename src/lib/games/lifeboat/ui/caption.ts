import type { Caption, PublicTable } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import { forcedColor } from '../pauses';
import { nextFate, proposalOf, speakersOf } from '../proposal';
import { quotas, TURNS_EACH } from '../rules';
import type { CandyMove, Lifeboat } from '../types';
import { lossOf } from './sea/board';
import { lossCaption, newsOf } from './news';
import { realCaption } from './real/call-words';
import { describeCandies, summarize, wording } from './words';

type Table = PublicTable<Lifeboat>;

const RECAP_MS_EACH = 700;

/** One player makes a plan, and whoever objects to it takes it over. */
function argumentCall({ snapshot, names }: Table): Caption {
  const {
    view,
    options: { isGentle },
  } = snapshot;
  const proposal = proposalOf(snapshot);
  const speaker = speakersOf(snapshot)[0] ?? view.first;
  const name = names[speaker];
  // The last loafer is news only until somebody objects.
  const begun = proposal.objector !== undefined && { news: undefined, sound: undefined };
  if (proposal.isChallenged)
    return {
      ...begun,
      title: t('lifeboat.say.objects', { name }),
      text: t('lifeboat.say.why'),
      note: t('lifeboat.note.put-back'),
      callsOn: [speaker],
    };
  if (nextFate(view, proposal))
    return {
      ...begun,
      title: t('lifeboat.say.propose', { name }),
      text: t('lifeboat.say.quota', { ...quotas(view), isGentle }),
      callsOn: [speaker],
    };
  const [rescued, drowned] = [proposal.rescued, proposal.drowned].map(describeCandies);
  return {
    news: undefined,
    sound: undefined,
    title: t('lifeboat.say.objections', { name }),
    text: t('lifeboat.say.plan', { rescued, drowned, isGentle }),
    note: t('lifeboat.note.object'),
    callsOn: 'everyone',
  };
}

function survivorsCall(table: Table): Caption {
  const { snapshot, names, cue } = table;
  const {
    view,
    options: { isGentle },
  } = snapshot;
  const proposal = proposalOf(snapshot);
  const fate = nextFate(view, proposal);
  const seat = 'seat' in cue ? cue.seat : null;
  if (seat === null || !fate) return argumentCall(table);
  const [name, done, quota] = [names[seat], proposal[fate].length, quotas(view)[fate]];
  return fate === 'rescued'
    ? {
        title: t('lifeboat.say.rescued', { name }),
        note: t('lifeboat.note.rescued', { done, quota }),
      }
    : {
        title: t('lifeboat.say.drowned', { name, isGentle }),
        note: t('lifeboat.note.drowned', { done, quota, isGentle }),
      };
}

/** Who picked which survivor. Computer players' picks may have been skipped, and they are clues. */
export function recapOf({ snapshot: { events, options }, names }: Table): string | null {
  const latest = events.at(-1);
  return latest?.type === 'survivors' && latest.picks.length > 0
    ? summarize(latest, names, options)
    : null;
}

function stormCall(table: Table): Caption {
  return {
    title: t('lifeboat.say.storm', { wording: wording(table.snapshot.view.round - 1, 5) }),
    lingerMs: recapOf(table) ? RECAP_MS_EACH * table.names.length : 0,
  };
}

function turnCall({ snapshot, names }: Table, step: CandyMove['type']): Caption {
  const { view, waiting } = snapshot;
  if (waiting.kind === 'chance') return { title: t('lifeboat.say.blind') };
  const color = forcedColor(snapshot);
  if (color) return { title: t('lifeboat.say.forced', { color, step }) };
  const [turn, turns] = [Math.floor(view.turns / names.length) + 1, TURNS_EACH[step]];
  const place = step === 'board' ? 'water' : 'boat';
  const title = t(`lifeboat.say.${step}`, { name: names[waiting.seats[0]] });
  if (step === 'overboard' && view.round === 1) return { title, text: t('lifeboat.say.loafer') };
  return {
    title,
    note: turns > 1 ? t('lifeboat.note.turn', { place, turn, turns }) : t('lifeboat.note.boat'),
  };
}

function callOf(table: Table): Caption {
  const { phase } = table.snapshot.view;
  switch (phase) {
    case 'board':
    case 'work':
    case 'overboard':
    case 'last':
      return turnCall(table, phase);
    case 'survivors':
      return survivorsCall(table);
    case 'misfortune':
      return stormCall(table);
    default:
      return { title: t(phase === 'deal' ? 'lifeboat.call.pour' : 'lifeboat.say.over') };
  }
}

export function caption(table: Table): Caption {
  const { snapshot, names, cue } = table;
  if (snapshot.view.rules.realCandies) return realCaption(table);
  const loss = lossOf(snapshot, cue);
  if (loss) return lossCaption(loss, names);
  const call = callOf(table);
  return {
    ...newsOf(snapshot, names),
    ...call,
    note: cue.kind === 'computer' ? undefined : call.note,
  };
}
