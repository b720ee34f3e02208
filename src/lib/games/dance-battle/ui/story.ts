import type { Snapshot } from '../../../engine/director';
import type { Logged } from '../../../engine/game';
import { byRound } from '../../../engine/lists';
import type { StoryPart } from '../../../game-kit/game-ui';
import { listSeats } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import { isolate } from '../../../players/names';
import { type Battle, battleAt, type Dance } from '../battles';
import { stageIndex } from '../floor';
import { swingFrom } from '../maneuvers';
import type { DanceBattle, Entrant, Event } from '../types';
import { nameOfDance, partnersOf, stageName } from './words';

function tellNaturals(dance: Dance, couple: Entrant, name: string): string[] {
  const [first, second] = dance.values;
  const maneuver = nameOfDance(dance);
  if (first === second && swingFrom(first) !== 0)
    return [t('dance-battle.story.natural.both', { name, maneuver, value: first })];
  return dance.values.flatMap((value, partner) =>
    swingFrom(value) === 0
      ? []
      : t('dance-battle.story.natural', {
          name: isolate(partnersOf(couple)[partner]) || name,
          maneuver,
          value,
        }),
  );
}

function tellBattle({ square, dances, settlement }: Battle, names: string[]): string {
  const scores = dances.map(({ points }) => points);
  const [most, least] = [Math.max(...scores), Math.min(...scores)];
  const best = dances[scores.indexOf(most)];
  const lead = { square, name: names[best.player], maneuver: nameOfDance(best), most, least };
  if (settlement.type === 'pushed')
    return t('dance-battle.story.pushed', {
      ...lead,
      loser: names[settlement.loser],
      to: settlement.square,
    });
  const losers = listSeats(settlement.seats, names);
  return settlement.type === 'tied'
    ? t('dance-battle.story.tied', { square, losers, least })
    : t('dance-battle.story.out', { ...lead, losers });
}

function tellRound(round: Logged<Event>[], players: Entrant[], names: string[]): string[] {
  return round.flatMap((event, index) => {
    const battle = battleAt(round, index);
    if (battle) return tellBattle(battle, names);
    if (event.type === 'danced')
      return tellNaturals(event, players[event.player], names[event.player]);
    if (event.type === 'judged' && !event.isSharedWin)
      return t('dance-battle.story.judged', { names: listSeats(event.seats, names) });
    return event.type === 'ended-early' ? t('dance-battle.story.ended-early') : [];
  });
}

export function story({ events, players }: Snapshot<DanceBattle>, names: string[]): StoryPart[] {
  return byRound(events).map((round, index) => ({
    heading: t('dance-battle.story.round', {
      round: index + 1,
      stage: stageName(stageIndex(index + 1)),
    }),
    lines: tellRound(round, players, names),
  }));
}
