import type { Pause } from '../../../engine/director';
import type { Caption, PublicTable } from '../../../game-kit/game-ui';
import { listSeats, sentences } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { caughtIn, earnings, playingSeats, speakers } from '../deal';
import { clueIndex } from '../pauses';
import { type Deal, type Gatecrasher, POINTS, type View } from '../types';
import type { Moment } from './street/tableau';
import { group, themeOf, wordOf } from './words';

/** More than this are counted, not named. */
export const MOST_NAMED = 3;
export const REASONS = ['stayed', 'guessed', 'spotted', 'keptOut'] as const;

export function momentAt({ cue, snapshot }: PublicTable<Gatecrasher>): Moment {
  return cue.kind === 'pause' ? cue.pause.type : snapshot.view.phase;
}

function clue(deal: Deal, pause: Pause<Gatecrasher>, names: string[]): Caption {
  const [order, index] = [speakers(deal), clueIndex(pause)];
  const [name, next] = [names[order[index]], order.at(index + 1)];
  const note = next === undefined ? undefined : t('gatecrasher.clue.next', { name: names[next] });
  if (index === 0)
    return { title: t('gatecrasher.clue.first', { name }), text: t('gatecrasher.clue.how'), note };
  return {
    title: t('gatecrasher.clue.call', { name, take: (deal.number + index) % 5 }),
    text: index === deal.playing.length ? t('gatecrasher.clue.again') : undefined,
    note,
  };
}

function unmasking(deal: Deal, names: string[]): Caption {
  const caught = caughtIn(deal);
  const free = deal.crashers.filter((seat) => !caught.includes(seat));
  const wronged = deal.accused!.filter((seat) => !caught.includes(seat));
  const news = sentences([
    deal.accused!.length === 0 && t('gatecrasher.unmask.tie'),
    wronged.length > 0 && t('gatecrasher.unmask.wronged', group(wronged, names)),
    free.length > 0 && caught.length > 0 && t('gatecrasher.unmask.caught', group(caught, names)),
  ]);
  const take = deal.number % 3;
  return {
    news,
    title:
      free.length > 0
        ? t('gatecrasher.unmask.free', group(free, names))
        : t('gatecrasher.unmask.caught', group(caught, names)),
    // Whoever was caught has a guess to come, so the room must be told to keep the password.
    text:
      caught.length > 0
        ? t('gatecrasher.unmask.caught-talk', { take })
        : t('gatecrasher.unmask.free-talk', { take }),
    sound: free.length > 0 ? 'fall' : 'reveal',
    // Anyone might otherwise say the password before the guess.
    callsOn: 'everyone',
  };
}

function standings(view: View, deal: Deal, names: string[]): Caption {
  const playing = playingSeats(view);
  const points = Math.max(...playing.map((seat) => view.scores[seat]));
  const leaders = playing.filter((seat) => view.scores[seat] === points);
  const earned = deal.playing.flatMap((seat) => earnings(deal, seat));
  const note = sentences(
    REASONS.filter((why) => earned.includes(why)).map((why) =>
      t('gatecrasher.scores.why', { why, points: POINTS[why] }),
    ),
  );
  if (view.phase === 'over') return { title: t('gatecrasher.scores.last'), note };
  return {
    title:
      leaders.length > MOST_NAMED
        ? t('gatecrasher.scores.crowded')
        : t('gatecrasher.scores.lead', group(leaders, names)),
    note,
  };
}

export function caption(table: PublicTable<Gatecrasher>): Caption {
  const { cue, names } = table;
  const { view } = table.snapshot;
  const { deal } = view;
  const waiting = { title: t('gatecrasher.call.deal') };
  if (!deal) return waiting;
  if (cue.kind === 'pause' && cue.pause.type === 'clue') return clue(deal, cue.pause, names);
  const [count, take] = [deal.crasherCount, deal.number % 3];

  switch (momentAt(table)) {
    case 'theme':
      return {
        title: t('gatecrasher.call.theme', { theme: themeOf(deal) }),
        text: t('gatecrasher.call.among', { count }),
        callsOn: 'everyone',
      };
    case 'argue':
      return {
        title: t('gatecrasher.call.argue', { take }),
        text: t('gatecrasher.call.argue-talk', { take: deal.number % 5 }),
        callsOn: 'everyone',
      };
    case 'count':
      return {
        title: t('gatecrasher.call.count'),
        text: t('gatecrasher.call.hands', { count }),
        callsOn: 'everyone',
      };
    case 'accuse':
      return {
        title: t('gatecrasher.accuse.ask', { count }),
        text: t('gatecrasher.accuse.how', { count }),
        callsOn: 'everyone',
      };
    case 'thrown':
      return {
        title: t('gatecrasher.call.thrown', { names: listSeats(deal.accused!, names) }),
        text: t('gatecrasher.call.thrown-talk', { take }),
        callsOn: 'everyone',
      };
    case 'unmask':
      return unmasking(deal, names);
    case 'spot':
      return {
        title: t('gatecrasher.spot.ask', {
          count,
          first: names[deal.crashers[0]],
          second: names[deal.crashers.at(-1)!],
        }),
        text: t('gatecrasher.spot.how'),
        callsOn: 'everyone',
      };
    case 'guess':
      return {
        title: t('gatecrasher.guess.ask', { names: listSeats(caughtIn(deal), names) }),
        text: t('gatecrasher.guess.how', { count: caughtIn(deal).length }),
        // The guests are asked if it is right.
        callsOn: 'everyone',
      };
    case 'password':
      return {
        news:
          deal.isGuessRight === null
            ? undefined
            : t('gatecrasher.guess.news', { right: deal.isGuessRight }),
        title: t('gatecrasher.call.password', { word: wordOf(deal.password!) }),
        text: t('gatecrasher.call.password-talk', { take }),
        callsOn: 'everyone',
        sound: 'reveal',
      };
    case 'scores':
      return standings(view, deal, names);
    case 'scrapped':
      return {
        title: t('gatecrasher.log.scrapped'),
        text: sentences([
          t('gatecrasher.log.password', { word: wordOf(deal.password!) }),
          t('gatecrasher.log.unmasked', group(deal.crashers, names)),
        ]),
      };
    default:
      return waiting;
  }
}
