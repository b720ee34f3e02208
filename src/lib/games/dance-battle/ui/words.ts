import { replaced } from '../../../engine/lists';
import type { Hints, PublicTable, TypedValue } from '../../../game-kit/game-ui';
import {
  formatPercent,
  formatScore,
  listSeats,
  sentences,
  commaList,
  signed,
} from '../../../language/format';
import { currentLanguage, t } from '../../../language/messages.svelte';
import { isolate } from '../../../language/bidi';
import { partnersIn } from '../../../players/names';
import type { Dance } from '../battles';
import { isRoundHalfDanced } from '../early-end';
import { stageIndex } from '../floor';
import { type Maneuver, ROLL_PAIRS, swingFrom, totalsOf } from '../maneuvers';
import type { DanceBattle, Entrant, Event, Move, Rules } from '../types';

/** `index` is the stage's place in `STAGES`. */
export function stageName(index: number): string {
  return t('dance-battle.stage', { stage: index + 1 });
}

export function squareName(square: number, isShielded: boolean, isVanishing: boolean): string {
  const values = { square, isShielded };
  return t(isVanishing ? 'dance-battle.floor.vanishing' : 'dance-battle.floor.square', values);
}

export function maneuverName({ dc, name }: Pick<Maneuver, 'dc' | 'name'>): string {
  return name === undefined ? t('dance-battle.maneuver', { dc }) : isolate(name);
}

/** English sentences bring their own article, so a table's "The Worm" drops its one. */
export function maneuverInSentence(name: string): string {
  return currentLanguage() === 'en' ? name.replace(/^(the|an?) /i, '') : name;
}

/** As typed at setup, or else as the couple's name gives them. One that is not known is blank. */
export function partnersOf({ name, partners, guests }: Entrant): [string, string] {
  if (guests) return [guests[0].name, guests[1].name];
  return partners ?? partnersIn(name) ?? ['', ''];
}

export function nameOfDance({ dc, title }: Dance): string {
  return maneuverName({ dc, name: title });
}

/** In whole percents. Only what is impossible or certain is called 0% or 100%. */
export function oddsOf(pairs: number): string {
  const share = pairs / ROLL_PAIRS;
  if (share > 0 && share < 0.01)
    return t('dance-battle.pick.under', { percent: formatPercent(0.01) });
  if (share > 0.99 && share < 1)
    return t('dance-battle.pick.over', { percent: formatPercent(0.99) });
  return formatPercent(share);
}

/** One partner's roll, such as "14 + 4 − 4 = 14". The third term is the other's natural 1 or 20. */
export function spellSum({ values, dmb }: Dance, partner: number): string {
  const term = (amount: number): string => ` ${amount < 0 ? '−' : '+'} ${Math.abs(amount)}`;
  const swing = swingFrom(values[1 - partner]);
  return `${values[partner]}${term(dmb)}${swing === 0 ? '' : term(swing)} = ${formatScore(totalsOf(values, dmb)[partner])}`;
}

function explainNaturals({ values }: Dance): string[] {
  return [...new Set(values)]
    .filter((value) => swingFrom(value) !== 0)
    .map((value) => t('dance-battle.feed.natural', { value, swing: signed(swingFrom(value)) }));
}

/** With the `partners` of a dance, each sum says whose it is. */
export function describe(event: Event, names: string[], partners = ['', '']): string | null {
  const sumOf = (dance: Dance, partner: number): string =>
    `${isolate(partners[partner])} ${spellSum(dance, partner)}`.trim();
  switch (event.type) {
    case 'round': {
      const places = event.squares.flatMap((square, seat) =>
        square === null ? [] : t('dance-battle.log.place', { name: names[seat], square }),
      );
      return t('dance-battle.log.round', {
        round: event.round,
        stage: stageName(stageIndex(event.round)),
        places: commaList(places),
      });
    }
    case 'maneuver':
      return event.byHost ? t('dance-battle.log.by-host', { name: names[event.player] }) : null;
    case 'danced':
      return sentences([
        t('dance-battle.log.danced', {
          name: names[event.player],
          maneuver: nameOfDance(event),
          dc: event.dc,
          firstSum: sumOf(event, 0),
          secondSum: sumOf(event, 1),
          points: event.points,
        }),
        ...explainNaturals(event),
      ]);
    case 'tied': {
      const { seats, points, square } = event;
      return t('dance-battle.log.tied', { names: listSeats(seats, names), points, square });
    }
    case 'eliminated': {
      const { seats, points, square } = event;
      return seats.length > 1
        ? t('dance-battle.log.sudden', { names: listSeats(seats, names), points })
        : t('dance-battle.log.out', { name: names[seats[0]], points, square });
    }
    case 'shielded':
    case 'pushed': {
      const { type, player, loser, square } = event;
      const name = names[player];
      return sentences([
        type === 'pushed' && event.byHost && t('dance-battle.log.by-host', { name }),
        t(`dance-battle.log.${type}`, { name, loser: names[loser], square }),
      ]);
    }
    case 'judged': {
      const { seats, total, isSharedWin } = event;
      const values = { names: listSeats(seats, names), count: seats.length, total };
      return isSharedWin
        ? t('dance-battle.log.judged.shared', values)
        : t('dance-battle.log.judged', values);
    }
    case 'bonus': {
      const [bonus, dmb] = [signed(event.bonus), signed(event.dmb)];
      return t('dance-battle.log.bonus', { name: names[event.player], bonus, dmb });
    }
    case 'ended-early':
      return t('log.ended-early');
    case 'won':
      return t('dance-battle.log.won', { name: names[event.player] });
  }
}

export function describeEarlyEnd({ snapshot: { view } }: PublicTable<DanceBattle>): string {
  return sentences([
    isRoundHalfDanced(view)
      ? t('dance-battle.end-now.half-danced', { round: view.round })
      : t('dance-battle.end-now.even'),
    t('dance-battle.end-now.winner'),
  ]);
}

export function typedValues(move: Move, names: string[]): TypedValue<DanceBattle>[] {
  if (move.type !== 'dice') return [];
  return move.values.map((value, partner) => ({
    label: t('dance-battle.typed.die', { name: names[move.player], die: partner + 1 }),
    highest: 20,
    value,
    withValue: (right) => ({ ...move, values: replaced(move.values, partner, right) }),
  }));
}

export function hints({ scoring, shields, suddenDeath }: Rules): Hints<DanceBattle> {
  return {
    maneuver: t('dance-battle.hint.maneuver'),
    dice: t(`dance-battle.hint.dice.${scoring}`),
    push: t('dance-battle.hint.push'),
    'move-pause': t('dance-battle.hint.move'),
    step: t(
      shields.flat().length > 0 ? 'dance-battle.hint.step' : 'dance-battle.hint.step.exposed',
    ),
    'duel-pause': t(suddenDeath ? 'dance-battle.hint.duel.sudden' : 'dance-battle.hint.duel'),
  };
}
