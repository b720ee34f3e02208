import type { Grid } from '../../../../components/scores/grid';
import type { Snapshot } from '../../../../engine/director';
import type { Outcome } from '../../../../engine/game';
import { ofType, ranking } from '../../../../engine/lists';
import { awardForMost, ownDeeds } from '../../../../game-kit/awards';
import type { Report } from '../../../../game-kit/game-ui';
import { t } from '../../../../language/messages.svelte';
import type { Color, Pile } from '../../candies';
import { decisionOf } from '../../tie-break';
import type { Event, Lifeboat } from '../../types';
import { placeOf, verdictOf } from './count';
import { LOOKS } from '../looks';
import { realSheets } from '../real/sheets';
import { colorHeading } from '../words';

/** The boat after boarding, after each round, and at the count. */
function boats({ view, events }: Snapshot<Lifeboat>): { label: string; boat: Pile }[] {
  const stops = events
    .flatMap((event) => (event.type === 'round' || event.type === 'land' ? (event.boat ?? []) : []))
    .map((boat, round) => ({
      label: round === 0 ? t('lifeboat.sheet.boarding') : t('lifeboat.sheet.round', { round }),
      boat,
    }));
  return view.phase === 'over'
    ? [...stops, { label: t('lifeboat.sheet.count'), boat: view.boat }]
    : stops;
}

export function sheets(snapshot: Snapshot<Lifeboat>): Grid[] {
  if (snapshot.view.rules.realCandies) return realSheets(snapshot.view, snapshot.options.isGentle);
  const { inPlay, water, boat, eaten, drowned, hands } = snapshot.view;
  const row = (label: string, pile: Pile): (string | number)[] => [
    label,
    ...inPlay.map((color) => pile[color]),
  ];
  const colors = inPlay.map(colorHeading);
  const working = inPlay.map((color) => hands.flat().filter((held) => held === color).length);
  return [
    {
      title: t('lifeboat.sheet.in-boat'),
      columns: [t('lifeboat.sheet.after'), ...colors],
      rows: boats(snapshot).map((stop) => row(stop.label, stop.boat)),
    },
    {
      title: t('lifeboat.sheet.now'),
      columns: [t('lifeboat.sheet.where'), ...colors],
      rows: [
        row(t('lifeboat.sheet.boat'), boat),
        [t('lifeboat.sheet.working'), ...working],
        row(t('lifeboat.sheet.water'), water),
        row(t('lifeboat.sheet.eaten'), eaten),
        row(t('lifeboat.sheet.drowned', { isGentle: snapshot.options.isGentle }), drowned),
      ],
    },
  ];
}

export function report(
  snapshot: Snapshot<Lifeboat>,
  names: string[],
  { scores, winners }: Outcome,
): Report {
  const { view, events } = snapshot;
  const owners = view.owners as Color[];
  const stops = boats(snapshot);
  const picks = ownDeeds(snapshot, (event) => ('player' in event ? event.player : null));
  const ownPicks = (types: Event['type'][]): number[] =>
    owners.map(
      (own, seat) =>
        picks.filter(
          (event) =>
            'player' in event &&
            !('isBlind' in event && event.isBlind) &&
            types.includes(event.type) &&
            event.player === seat &&
            event.color === own,
        ).length,
    );
  const { seconds, ownEaten } = decisionOf(view);
  const { isGentle } = snapshot.options;
  const isLevel = seconds.length === owners.length;
  const struck = ofType(events, 'misfortune').flatMap(({ colors }) => colors);
  const { realCandies } = view.rules;
  return {
    hasNoReplay: realCandies,
    verdict: verdictOf(view, names),
    lines: {
      title: t('lifeboat.result.title'),
      columns: [
        t('lifeboat.result.player'),
        t('lifeboat.result.color'),
        t('lifeboat.result.count'),
        ...(realCandies
          ? []
          : [t('lifeboat.sheet.eaten'), t('lifeboat.sheet.drowned', { isGentle })]),
        ...(ownEaten ? [t('lifeboat.result.own')] : []),
        t('lifeboat.result.saved'),
      ],
      rows: owners.map((color, seat) => [
        names[seat],
        colorHeading(color),
        // Beside a winner's name, a bare "1st" or "2nd" would read as the order of finishing.
        isLevel
          ? t('lifeboat.result.equal')
          : t('lifeboat.result.place', { place: placeOf(view, color) }),
        ...(realCandies ? [] : [view.eaten[color], view.drowned[color]]),
        ...(ownEaten ? [ownEaten[seat]] : []),
        scores[seat],
      ]),
      highlighted: winners,
      order: [...new Set([...winners, ...seconds, ...ranking(scores)])],
      hasTotal: true,
      hasCaption: true,
    },
    standings: realCandies
      ? undefined
      : {
          title: t('lifeboat.result.chart'),
          colors: owners.map((color) => LOOKS[color].fill),
          labels: stops.map(({ label }) => label),
          values: stops.map(({ boat }) => owners.map((color) => boat[color])),
        },
    awards: [
      ...awardForMost(t('lifeboat.award.cold'), ownPicks(['overboard', 'last']), (count) =>
        t('lifeboat.award.cold.reason', { count }),
      ),
      ...awardForMost(t('lifeboat.award.open'), ownPicks(['board', 'work', 'rescue']), (count) =>
        t('lifeboat.award.open.reason', { count }),
      ),
      ...awardForMost(
        t('lifeboat.award.luck'),
        owners.map((own) => struck.filter((color) => color === own).length),
        (count) => t('lifeboat.award.luck.reason', { count }),
      ),
    ],
  };
}
