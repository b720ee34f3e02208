import type { Snapshot } from '../../../../engine/director';
import type { Outcome } from '../../../../engine/game';
import { byRound, ofType, ranking } from '../../../../engine/lists';
import { awardForMost, heldSeatAt, ownDeeds } from '../../../../game-kit/awards';
import type { Award, Report } from '../../../../game-kit/game-ui';
import { formatScore } from '../../../../language/format';
import { t } from '../../../../language/messages.svelte';
import { isTrue, scoreLines, totals } from '../../scoring';
import type { Event, Pair, Rumor, Sweethearts, View } from '../../types';

/** The scores as they would have stood, had the game ended after each round. */
function standings(view: View, events: Event[]): (number | null)[][] {
  const dances: Pair[] = [];
  const rumors: Rumor[] = [];
  const rounds = byRound(events);
  const absent = new Set(ofType(rounds.flat(), 'joined').map(({ player }) => player));
  const ofPresent = (bySeat: (number | null)[]): (number | null)[] =>
    bySeat.map((value, seat) => (absent.has(seat) ? null : value));
  const now = (): (number | null)[] =>
    ofPresent(totals({ sweethearts: ofPresent(view.sweethearts), dances, rumors }));
  const values = [now()];
  for (const round of rounds) {
    for (const event of round) {
      if (event.type === 'joined') absent.delete(event.player);
      if (event.type === 'dance') dances.push(event.pair);
      if (event.type === 'wrote') rumors.push({ ...view.rumors[event.rumor], initials: [] });
      if (event.type === 'read' && event.isFirst) rumors[event.rumor].initials.push(event.player);
    }
    values.push(now());
  }
  return values;
}

function awards(snapshot: Snapshot<Sweethearts>): Award[] {
  const { view } = snapshot;
  const events = ownDeeds(snapshot, (event) =>
    event.type === 'declared'
      ? event.declaration.player
      : event.type === 'wrote'
        ? event.player
        : null,
  );
  const lines = view.sweethearts.map((_, seat) => scoreLines(view, seat));
  const asked = ofType(
    ofType(events, 'declared').map(({ declaration }) => declaration),
    'dance',
  );
  const decoys = view.sweethearts.map(
    (crush, seat) =>
      asked.filter(({ player, partner }) => player === seat && partner !== crush).length,
  );
  const trueRumors = ofType(events, 'wrote').filter(({ rumor }) =>
    isTrue(view, view.rumors[rumor]),
  );
  const scoops = lines.map((_, seat) => trueRumors.filter(({ player }) => player === seat).length);
  const dances = ofType(snapshot.events, 'dance');
  const secretDances = lines.map(({ exposed }, seat) =>
    dances.filter(
      ({ pair, at }) =>
        exposed === 0 &&
        pair.includes(seat) &&
        pair.includes(view.sweethearts[seat]!) &&
        heldSeatAt(snapshot, seat, at),
    ),
  );
  return [
    ...awardForMost(
      t('sweethearts.award.secret'),
      secretDances.map(({ length }) => length),
      (count) => t('sweethearts.award.secret.why', { count }),
    ),
    ...awardForMost(
      t('sweethearts.award.loved'),
      lines.map(({ admirers }) => admirers),
      (count) => t('sweethearts.award.loved.why', { count }),
    ),
    ...awardForMost(t('sweethearts.award.eye'), scoops, (count) =>
      t('sweethearts.award.eye.why', { count }),
    ),
    ...awardForMost(
      t('sweethearts.award.decoy'),
      decoys.map((count, seat) => (lines[seat].exposed === 0 ? count : 0)),
      (count) => t('sweethearts.award.decoy.why', { count }),
    ),
  ];
}

export function report(
  snapshot: Snapshot<Sweethearts>,
  names: string[],
  { scores, winners }: Outcome,
): Report {
  const { view, events } = snapshot;
  const values = standings(view, events);
  const best = scores[winners[0]];
  return {
    verdict: t(winners.length > 1 ? 'sweethearts.result.tie' : 'sweethearts.result.win', {
      count: best,
      score: formatScore(best),
    }),
    lines: {
      title: t('sweethearts.result.title'),
      columns: [
        t('sweethearts.result.player'),
        t('sweethearts.result.loves'),
        t('sweethearts.result.dances'),
        t('sweethearts.result.admirers'),
        t('sweethearts.result.exposed'),
        t('sweethearts.result.initials'),
        t('sweethearts.result.total'),
      ],
      rows: names.map((name, seat) => {
        const { dances, admirers, exposed, initials } = scoreLines(view, seat);
        return [
          name,
          names[view.sweethearts[seat] ?? seat],
          dances,
          admirers,
          exposed,
          initials,
          scores[seat],
        ];
      }),
      highlighted: winners,
      order: ranking(scores),
      note: t('sweethearts.result.note'),
      hasTotal: true,
      hasCaption: true,
    },
    standings: {
      title: t('sweethearts.result.chart'),
      labels: values.map((_, round) =>
        round ? t('sweethearts.result.round', { round }) : t('sweethearts.result.start'),
      ),
      values,
    },
    awards: awards(snapshot),
  };
}
