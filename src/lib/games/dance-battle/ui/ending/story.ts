import type { Snapshot } from '../../../../engine/director';
import type { Logged } from '../../../../engine/game';
import type { StoryPart } from '../../../../game-kit/game-ui';
import { type NamesAt, namesOverTime } from '../../../../game-kit/names';
import { listSeats, signed } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { type Battle, battleAt, type Dance } from '../../battles';
import { stageIndex } from '../../floor';
import { backingOf, sentOffBy } from '../../gallery';
import { swingFrom } from '../../maneuvers';
import type { DanceBattle, Event } from '../../types';
import { maneuverInSentence, nameOfDance, stageName } from '../words';
import { rollerOf } from './rollers';
import { roundsCalled } from './rounds';

function tellNaturals(
  dance: Logged<Dance>,
  snapshot: Snapshot<DanceBattle>,
  name: string,
): string[] {
  const [first, second] = dance.values;
  const maneuver = maneuverInSentence(nameOfDance(dance));
  if (first === second && swingFrom(first) !== 0)
    return [t('dance-battle.story.natural.both', { name, maneuver, value: first })];
  return dance.values.flatMap((value, partner) =>
    swingFrom(value) === 0
      ? []
      : t('dance-battle.story.natural', {
          name: rollerOf(snapshot, dance, partner) || name,
          maneuver,
          value,
        }),
  );
}

function tellBattle(
  { square, dances, settlement }: Battle,
  names: string[],
  isJudged: boolean,
): string {
  const scores = dances.map(({ points }) => points);
  const [most, least] = [Math.max(...scores), Math.min(...scores)];
  const best = dances[scores.indexOf(most)];
  const maneuver = maneuverInSentence(nameOfDance(best));
  const lead = { square, name: names[best.player], maneuver, most, least };
  if (settlement.type === 'pushed')
    return t('dance-battle.story.pushed', {
      ...lead,
      loser: names[settlement.loser],
      to: settlement.square,
    });
  const losers = listSeats(settlement.seats, names);
  if (settlement.type === 'eliminated') return t('dance-battle.story.out', { ...lead, losers });
  return isJudged
    ? t('dance-battle.story.judges.tied', { losers, least })
    : t('dance-battle.story.tied', { square, losers, least });
}

/** The picks that stood at the end, each told where its couple went out. */
function tellBackings(event: Event, snapshot: Snapshot<DanceBattle>, namesAt: NamesAt): string[] {
  return sentOffBy(event).flatMap((seat) => {
    const backing = backingOf(snapshot, seat);
    if (!backing) return [];
    const names = namesAt(backing.at - 1);
    return t('dance-battle.story.backed', {
      name: names[seat],
      rival: names[backing.target],
      isRight: snapshot.view.winners.includes(backing.target),
    });
  });
}

function tellRound(
  round: Logged<Event>[],
  snapshot: Snapshot<DanceBattle>,
  namesAt: NamesAt,
): string[] {
  const firstByHost = round.find((event) => 'byHost' in event && event.byHost);
  const isJudged = round.some(({ type }) => type === 'judged');
  const tell = (event: Logged<Event>, index: number): string[] => {
    const names = namesAt(event.at);
    const battle = battleAt(round, index);
    if (battle) return [tellBattle(battle, names, isJudged)];
    if (event.type === 'danced') return tellNaturals(event, snapshot, names[event.player]);
    if (event.type === 'bonus')
      return [t('dance-battle.story.bonus', { name: names[event.player], dmb: signed(event.dmb) })];
    if (event.type === 'judged' && !event.isSharedWin)
      return [t('dance-battle.story.judged', { names: listSeats(event.seats, names) })];
    return [];
  };
  return round.flatMap((event, index) => [
    ...(event === firstByHost ? [t('dance-battle.story.by-host')] : []),
    ...tell(event, index),
    ...tellBackings(event, snapshot, namesAt),
  ]);
}

export function story(snapshot: Snapshot<DanceBattle>, names: string[]): StoryPart[] {
  const namesAt = namesOverTime(snapshot, names);
  const parts = roundsCalled(snapshot.events).map(({ round, events }) => ({
    heading: t('dance-battle.story.round', { round, stage: stageName(stageIndex(round)) }),
    lines: tellRound(events, snapshot, namesAt),
  }));
  const isEarly = snapshot.events.at(-1)?.type === 'ended-early';
  return isEarly ? [...parts, { lines: [t('dance-battle.story.ended-early')] }] : parts;
}
