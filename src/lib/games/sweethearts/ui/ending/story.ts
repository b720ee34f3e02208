import type { Snapshot } from '../../../../engine/director';
import type { Logged } from '../../../../engine/game';
import { byRound, ofType, ranking } from '../../../../engine/lists';
import type { StoryPart } from '../../../../game-kit/game-ui';
import { type NamesAt, namesOverTime } from '../../../../game-kit/names';
import { formatScore, list, listSeats, commaList } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { isTrue, scoreLines, totals } from '../../scoring';
import type { Event, Pair, Sweethearts, View } from '../../types';

/** A dance that scored for somebody. The others are summed up with the round. */
function tellDance([one, other]: Pair, { sweethearts }: View, names: string[]): string | null {
  const [loves, isLoved] = [sweethearts[one] === other, sweethearts[other] === one];
  if (loves && isLoved)
    return t('sweethearts.story.mutual-dance', { names: listSeats([one, other], names) });
  if (!loves && !isLoved) return null;
  const [lover, beloved] = loves ? [one, other] : [other, one];
  return t('sweethearts.story.dance', { lover: names[lover], beloved: names[beloved] });
}

function tell(event: Event, view: View, names: string[]): string | null {
  switch (event.type) {
    case 'dance':
      return tellDance(event.pair, view, names);
    case 'dropped':
      return view.sweethearts[event.player] === event.asked
        ? t('sweethearts.story.missed', { lover: names[event.player], beloved: names[event.asked] })
        : null;
    case 'wrote': {
      const rumor = view.rumors[event.rumor];
      if (!rumor.words) return null;
      return t(`sweethearts.story.rumor.${isTrue(view, rumor) ? 'true' : 'false'}`, {
        author: names[rumor.author],
        lover: names[rumor.words.lover],
        beloved: names[rumor.words.beloved],
      });
    }
    case 'joined':
      return t('sweethearts.story.joined', { name: names[event.player] });
    default:
      return null;
  }
}

function tellRound(events: Logged<Event>[], view: View, namesAt: NamesAt): string[] {
  const lines = events.flatMap((event) => tell(event, view, namesAt(event.at)) ?? []);
  const count = ofType(events, 'dance').length;
  return lines.length === 0 && count > 0 ? [t('sweethearts.story.decoys', { count })] : lines;
}

/** For each player, who else had read a true rumor about them. */
function tellReaders(
  { view, events }: Snapshot<Sweethearts>,
  names: string[],
  namesAt: NamesAt,
): string[] {
  const readings = ofType(events, 'read').sort((a, b) => a.player - b.player);
  return names.flatMap((name, lover) => {
    const told = readings.filter(({ player, rumor: index }) => {
      const rumor = view.rumors[index];
      return player !== lover && rumor.words?.lover === lover && isTrue(view, rumor);
    });
    const readers = [...new Set(told.map(({ player, at }) => namesAt(at)[player]))];
    return readers.length > 0
      ? t('sweethearts.story.read', {
          lover: name,
          count: readers.length,
          names: list(readers),
        })
      : [];
  });
}

export function story(snapshot: Snapshot<Sweethearts>, names: string[]): StoryPart[] {
  const { view, events, options } = snapshot;
  const namesAt = namesOverTime(snapshot, names);
  const scores = totals(view);
  const hearts = view.sweethearts.flatMap((beloved, lover) =>
    beloved === null
      ? []
      : t('sweethearts.story.heart', {
          lover: names[lover],
          beloved: names[beloved],
          dances: scoreLines(view, lover).dances,
        }),
  );
  const standings = ranking(scores).map((seat) =>
    t('sweethearts.story.score', { name: names[seat], score: formatScore(scores[seat]) }),
  );
  return [
    ...byRound(events).map((round, index) => ({
      heading: t('sweethearts.story.round', { round: index + 1 }),
      lines: tellRound(round, view, namesAt),
    })),
    {
      heading: t('sweethearts.story.reveal'),
      lines: [
        ...ofType(events, 'ended-early').map(() => t('sweethearts.story.ended-early')),
        ...(options.blindDate ? [t('sweethearts.story.blind-date')] : []),
        ...hearts,
        ...tellReaders(snapshot, names, namesAt),
        t('sweethearts.story.scores', { scores: commaList(standings) }),
      ],
    },
  ];
}
