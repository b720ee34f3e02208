import { TUMBLE_MS } from '../../../components/dice/die-drawing';
import type { Snapshot } from '../../../engine/director';
import type { Seat } from '../../../engine/game';
import { ofType } from '../../../engine/lists';
import type { Caption, PublicTable } from '../../../game-kit/game-ui';
import { isolate } from '../../../language/bidi';
import { listSeats, sentences, signed } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { latestIn, roundOf } from '../battles';
import { DUEL_ROUND, firstRoundOf, isShielded, stageIndex } from '../floor';
import { sentOffBy } from '../gallery';
import { isMastered } from '../game-master';
import { maneuverAt } from '../maneuvers';
import { battleOf, isTellingDue } from '../pauses';
import type { DanceBattle, View } from '../types';
import { judgesIn, type Moment, momentAt } from './moment';
import { callToPerform, newsOfBattle, newsOfDance, newsOfLoneDances, TAKES } from './news';
import { describe, maneuverInSentence, maneuverName, partnersOf } from './words';

type Table = PublicTable<DanceBattle>;

/** How long a couple takes to be seen off the floor, and the edge to fall. */
const EXIT_MS = 1200;

export function scoreToBeat(view: View): number | null {
  const scores = view.heats[0].seats.flatMap((seat) => view.couples[seat].points ?? []);
  return scores.length > 0 ? Math.min(...scores) : null;
}

export function nextToPlace({ players, draft }: Snapshot<DanceBattle>): Seat {
  return players.findIndex((_, seat) => !draft?.placed?.[seat]);
}

/** Couples take turns, so counting dances alone could give one couple the same words all night. */
function takeOf(round: number, seat: Seat): number {
  return (round + seat) % TAKES;
}

function callOfRound({ snapshot: { view } }: Table, moment: Moment): Caption {
  const { round, heats, rules } = view;
  const count = judgesIn(view, moment);
  if (round > DUEL_ROUND)
    return {
      title: t('dance-battle.call.again', { round, take: round % TAKES }),
      ...(count && { text: t('dance-battle.call.judges', { count }) }),
    };
  if (round === firstRoundOf(rules))
    return {
      title: t('dance-battle.call.first'),
      ...(round > 1 && { text: t('dance-battle.call.first.short', { round }) }),
    };
  const text = t('dance-battle.call.battles', {
    count: heats.filter(({ seats }) => seats.length > 1).length,
  });
  return stageIndex(round) > stageIndex(round - 1)
    ? { title: t('dance-battle.call.shrink', { round }), text, sound: 'fall', lingerMs: EXIT_MS }
    : { title: t('dance-battle.call.round', { round, take: round % TAKES }), text };
}

function callToPick({ snapshot: { view }, names }: Table): Caption {
  const [seat] = view.pending;
  const { square, seats } = view.heats[0];
  const title = t('dance-battle.prompt.maneuver', {
    name: names[seat],
    take: takeOf(view.round, seat),
  });
  if (seats.length === 1) return { title, note: t('dance-battle.prompt.alone') };
  const points = scoreToBeat(view);
  if (points !== null) return { title, text: t('dance-battle.prompt.to-beat', { points }) };
  const rivals = seats.filter((other) => other !== seat);
  const shelter = { isShielded: isShielded(view.rules.shields, square, view.round) };
  const text =
    rivals.length > 1
      ? t('dance-battle.prompt.crowd', { ...shelter, count: rivals.length })
      : t('dance-battle.prompt.rivals', { ...shelter, names: listSeats(rivals, names) });
  return { title, text };
}

function dare(
  { snapshot, names }: Table,
  round: number,
  seat: Seat,
  dc: number,
  dmb: number,
): Caption {
  const maneuver = maneuverInSentence(maneuverName(maneuverAt(dc, snapshot.view.rules)!));
  return {
    title: t('dance-battle.prompt.dice', {
      name: names[seat],
      maneuver,
      take: takeOf(round, seat),
    }),
    note: isMastered(snapshot)
      ? t('dance-battle.prompt.target', { dc, bonus: signed(dmb) })
      : t('dance-battle.prompt.need', { value: Math.max(1, dc - dmb) }),
  };
}

/** The line that the roll began under, which stays up until the dice have landed. */
export function callInTheAir(
  table: Table,
  { seen, dances: [{ player, dc, dmb }] }: Moment,
): Caption {
  return dare(table, roundOf(seen).round, player, dc, dmb);
}

function callToRoll(table: Table): Caption {
  const { view, players, draft } = table.snapshot;
  const [seat] = view.pending;
  const { title, note } = dare(table, view.round, seat, view.dc!, view.couples[seat].dmb);
  if (!table.preferences.realDice) return { title, note };
  const value = draft?.firstDie;
  const isFirst = value === undefined;
  const partner = partnersOf(players[seat])[isFirst ? 0 : 1];
  const request = partner
    ? t('dance-battle.prompt.tap.partner', { name: isolate(partner) })
    : t(isFirst ? 'dance-battle.prompt.tap.first' : 'dance-battle.prompt.tap.second');
  const soFar = isFirst ? note : t('dance-battle.prompt.first-die', { value });
  return { title, text: t('dance-battle.prompt.roll'), note: sentences([soFar, request]) };
}

function callAfterDance({ snapshot, names, cue }: Table, { dances: [dance] }: Moment): Caption {
  const { player, points, at } = dance;
  const count = ofType(snapshot.events, 'danced').filter(
    (one) => one.inBattle && one.at <= at,
  ).length;
  const news = newsOfDance(dance, names[player], Math.floor(at / 2) % TAKES);
  const timing = { afterMs: TUMBLE_MS, sound: points > 0 ? 'dance' : undefined } as const;
  return cue.kind === 'pause' && cue.pause.talkSeconds
    ? {
        ...timing,
        news,
        ...callToPerform(dance, snapshot.players[player], names[player], count),
        callsOn: [player],
      }
    : { ...timing, title: news };
}

function callAfterBattle({ snapshot, names }: Table, { unseen }: Moment): Caption {
  const battle = battleOf(latestIn(snapshot.events))!;
  const { settlement, seats } = battle;
  const isJudged = unseen.some(({ type }) => type === 'judged');
  const news = newsOfBattle(settlement, names, Math.floor(settlement.at / 2) % TAKES, isJudged);
  const exit = settlement.type === 'eliminated' && ({ sound: 'fall', lingerMs: EXIT_MS } as const);
  if (!isTellingDue(snapshot, battle)) return { ...exit, title: news };
  return {
    ...exit,
    news,
    title: t('dance-battle.prompt.tell'),
    text: t('dance-battle.prompt.tell.text', {
      count: seats.length,
      names: listSeats(seats, names),
    }),
    callsOn: seats,
  };
}

/** At an early end, the room has not seen the battles that the host danced. */
function newsOfHostsRound({ seen }: Moment, names: string[]): string | undefined {
  const from = seen.findIndex((event) => 'byHost' in event && event.byHost);
  const out = from < 0 ? [] : seen.slice(from).flatMap(sentOffBy);
  return out.length > 0
    ? t('dance-battle.call.out.by-host', { names: listSeats(out, names) })
    : undefined;
}

export function caption(table: Table): Caption {
  const { snapshot, names, cue } = table;
  const { view } = snapshot;
  const moment = momentAt(table);
  switch (moment.kind) {
    case 'place':
      return {
        title: t('dance-battle.prompt.place', { name: names[nextToPlace(snapshot)] }),
        note: t('dance-battle.prompt.place.text'),
        callsOn: [nextToPlace(snapshot)],
      };
    case 'round':
      return callOfRound(table, moment);
    case 'duel':
      return {
        title: t('dance-battle.prompt.duel'),
        text: t('dance-battle.prompt.duel.text'),
        sound: 'fall',
      };
    case 'maneuver':
      return callToPick(table);
    case 'dice':
    case 'rolling':
      return callToRoll(table);
    case 'dance':
      return callAfterDance(table, moment);
    case 'battle':
      return callAfterBattle(table, moment);
    case 'push':
      return {
        news: t('dance-battle.call.shielded', { name: names[view.loser!] }),
        title: t('dance-battle.prompt.push', {
          name: names[view.pending[0]],
          loser: names[view.loser!],
        }),
        note: t('dance-battle.prompt.push.text'),
      };
    case 'judges':
      return {
        title: t('dance-battle.prompt.judges'),
        text: describe(ofType(moment.seen, 'judged')[0], names)!,
        sound: 'fall',
        lingerMs: EXIT_MS,
      };
    case 'gallery':
      return {
        title: t('dance-battle.prompt.gallery', {
          name: names[cue.kind === 'pause' ? cue.pause.seat! : 0],
        }),
        text: t('dance-battle.prompt.gallery.text'),
      };
    case 'alone':
      return {
        title: t('dance-battle.call.alone', { count: moment.dances.length }),
        text: newsOfLoneDances(moment.dances, names),
        sound: 'dance',
      };
    case 'move':
      return {
        title: t('dance-battle.prompt.danced', { take: view.round % TAKES }),
        ...(stageIndex(view.round + 1) > stageIndex(view.round) && {
          text: t('dance-battle.prompt.danced.text'),
        }),
      };
    case 'end': {
      const last = snapshot.events.at(-1)!;
      // The judges have had their say.
      const text = last.type === 'judged' ? undefined : describe(last, names)!;
      return { news: newsOfHostsRound(moment, names), title: t('dance-battle.prompt.over'), text };
    }
  }
}
