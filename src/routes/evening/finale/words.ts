import type { IconName } from '$lib/components/controls/Icon.svelte';
import type { SoundName } from '$lib/device/audio/sounds';
import { listedTitle } from '$lib/games/listing';
import { isolate } from '$lib/language/bidi';
import { formatScore, list } from '$lib/language/format';
import { t } from '$lib/language/messages.svelte';
import { inLanguage } from '$lib/language/part';
import { awardsOf, type Deed, type EveningAward } from '$lib/players/evening-awards';
import {
  type Evening,
  type EveningStanding,
  type GameResult,
  standingsAfter,
  winnerBesides,
} from '$lib/players/evenings';
import type { Listing } from '$lib/runner/saved';
import { eveningDate } from '$lib/shell/evening-words';

export interface Guest extends EveningStanding {
  award: { title: string; reason: string; emblem: IconName };
}

/** An evening in the table's language. */
export interface Finale {
  title: string;
  date: string;
  /** Names the champion. */
  headline: string;
  /** Best first. */
  guests: Guest[];
  /** Each game's line of the story. */
  games: string[];
}

/** One moment of the ceremony. */
export interface Beat {
  headline: string;
  line: string;
  sound?: SoundName;
  /** Who is getting an award. */
  guest?: Guest;
  /** The best rank that has been called to the podium. */
  from?: number;
}

/** More names than this go under a headline, and not in it. */
const HEADLINE_NAMES = 3;

const EMBLEMS: Record<EveningAward['kind'], IconName> = {
  sweep: 'crown',
  comeback: 'up',
  streak: 'die',
  wins: 'crown',
  deed: 'mask',
  win: 'crown',
  upset: 'flag',
  lead: 'flag',
  seconds: 'bell',
  steady: 'check',
  shared: 'crown',
  finish: 'flag',
  games: 'die',
  partner: 'people',
  late: 'clock',
  second: 'bell',
  third: 'bell',
  machine: 'robot',
  close: 'eye',
  tie: 'people',
  half: 'up',
  ahead: 'up',
  score: 'sheet',
  rival: 'flag',
  opener: 'bulb',
  closer: 'clock',
  company: 'people',
};

export function pointsOf(points: number): string {
  return t('evening.points', { count: points });
}

/** An order that gives no place away. */
export function byName(guests: Guest[]): Guest[] {
  return [...guests].sort((a, b) => a.name.localeCompare(b.name));
}

function callOf(guests: Guest[], rank: number): Pick<Beat, 'headline' | 'line'> {
  const called = guests.filter((guest) => guest.rank === rank);
  const [{ points }, count] = [called[0], called.length];
  const line = count > 1 ? t('finale.each', { points: pointsOf(points) }) : pointsOf(points);
  if (count > 1 && count === guests.length) return { headline: t('finale.level'), line };
  const award = t('finale.place', { rank, count });
  const names = list(called.map(({ name }) => isolate(name)));
  return count > HEADLINE_NAMES
    ? { headline: award, line: t('result.award', { award: line, names }) }
    : { headline: t('result.award', { award, names }), line };
}

export function finaleOf(
  evening: Evening<Listing>,
  results: GameResult<Listing>[],
  deeds: Deed[],
): Finale {
  const standings = standingsAfter(results);
  const awards = awardsOf(results, deeds);
  const titles = results.map(({ game }) => listedTitle(game));
  const gameAt = (index = 0): string => {
    const game = titles[index];
    const isRepeated = titles.indexOf(game) !== titles.lastIndexOf(game);
    return isRepeated ? t('finale.nth-game', { game, number: index + 1 }) : game;
  };
  const word = (award: EveningAward): Guest['award'] => {
    const [emblem, game] = [EMBLEMS[award.kind], gameAt(award.game)];
    if (award.kind === 'deed')
      return { emblem, title: award.title, reason: t('finale.deed', { game, deed: award.reason }) };
    const { kind, count = 0, other } = award;
    const name = isolate(standings.find(({ key }) => key === other)?.name ?? '');
    const reason = t(`finale.why.${kind}`, { game, name, count, score: formatScore(count) });
    return { emblem, title: t(`finale.award.${kind}`), reason };
  };
  const guests = standings.map((line) => ({ ...line, award: word(awards.get(line.key)!) }));
  return {
    title: evening.name ? isolate(evening.name) : t('finale.title'),
    date: eveningDate(evening),
    headline: callOf(guests, 1).headline,
    guests,
    games: results.map((result, index) => {
      const [game, winner] = [titles[index], winnerBesides(result)];
      const names = list(
        result.people.flatMap(({ name, hasWon }) => (hasWon ? isolate(name) : [])),
      );
      return winner
        ? t('finale.story.unclaimed', { game, winner })
        : t('finale.story.game', { game, names });
    }),
  };
}

export function scriptOf({ title, guests, games }: Finale): Beat[] {
  const calls = (ranks: number[], sound: SoundName): Beat[] =>
    ranks
      .filter((rank) => guests.some((guest) => guest.rank === rank))
      .map((from) => ({ ...callOf(guests, from), sound, from }));
  return [
    { headline: title, line: t('finale.welcome', { games: games.length }) },
    ...byName(guests).map((guest): Beat => ({
      headline: t('result.award', { award: guest.award.title, names: isolate(guest.name) }),
      line: guest.award.reason,
      sound: 'reveal',
      guest,
    })),
    ...calls([3, 2], 'dance'),
    { headline: t('finale.drums'), line: t('finale.drums-line'), sound: 'dice', from: 2 },
    ...calls([1], 'win'),
  ];
}

/** A guest's own moment, with the finale worded again in a language that is loaded. */
export function awardIn(language: string, key: string, word: () => Finale): Beat | undefined {
  return inLanguage(language, () => scriptOf(word()).find(({ guest }) => guest?.key === key));
}

/** Plain text, for a chat. */
export function storyOf({ title, date, guests, games }: Finale): string {
  const crowning = callOf(guests, 1);
  const blocks = [
    [t('result.dateline', { game: title, date })],
    [crowning.headline, crowning.line],
    games,
    ...guests.map(({ rank, name, points, award }) => [
      t('finale.story.guest', { rank, name: isolate(name), points: pointsOf(points) }),
      t('finale.story.award', { award: award.title, reason: award.reason }),
    ]),
  ];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
