import type { Snapshot } from '../../../engine/director';
import type { Logged } from '../../../engine/game';
import type { Caption } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Dance } from '../battles';
import { firstRoundOf, floorOf, neighbors, stageIndex, STAGES } from '../floor';
import { isMastered } from '../game-master';
import { maneuversOf, pointsFor, successesOf } from '../maneuvers';
import type { DanceBattle, View } from '../types';
import { type Dancer, successesIn, type Tableau } from './floor/tableau';

/** One step of the opening: a made-up position, with the real couples on the real floor. */
export interface Lesson {
  caption: Caption;
  tableau: Tableau;
  showsOffers?: boolean;
  /** Marked as open to a step. */
  choices?: number[];
}

/** The first couple lands a maneuver of middling difficulty, whatever the table and their bonus. */
function sampleDance({ rules, couples: [{ dmb }] }: View): Logged<Dance> {
  const distance = (dc: number): number => Math.abs(dc - dmb - 10);
  const [{ dc, name }] = [...maneuversOf(rules)].sort((a, b) => distance(a.dc) - distance(b.dc));
  const values = [1, 4].map((spare) => Math.min(19, Math.max(2, dc - dmb + spare)));
  const points = pointsFor(dc, successesOf(values, dmb, dc), rules);
  return {
    type: 'danced',
    at: 0,
    player: 0,
    square: 1,
    dc,
    title: name,
    dmb,
    values,
    points,
    inBattle: true,
  };
}

export function lessons(snapshot: Snapshot<DanceBattle>, [name, rival]: string[]): Lesson[] {
  const { view } = snapshot;
  const { shields, scoring, leaderLast = false } = view.rules;
  const first = firstRoundOf(view.rules);
  /** The other couples keep out of the way, as far as there are squares. */
  const around = (round: number, cast: Dancer[]): Tableau => {
    const free = floorOf(round)
      .filter((square) => !cast.some((one) => one.square === square))
      .reverse();
    const others = view.couples.flatMap((_, seat) =>
      cast.some((one) => one.seat === seat) || free.length === 0
        ? []
        : { seat, square: free.shift()! },
    );
    return { round, dancers: [...cast, ...others] };
  };
  const roll = sampleDance(view);
  const { points } = roll;
  const battle = (star: Partial<Dancer>, other: Partial<Dancer> = {}): Tableau =>
    around(first, [
      { seat: 0, square: 1, ...star },
      { seat: 1, square: 1, ...other },
    ]);
  const stage = { seats: [0, 1], star: 0 };
  const shieldStage = shields.findIndex(
    (squares, index) => index >= stageIndex(first) && squares.length > 0,
  );
  const everyone = around(first, [{ seat: 0, square: 2 }]);
  const smaller = STAGES[stageIndex(first) + 1].firstRound;
  const verdict = battle({ act: 'cheer', points: Math.max(points, 1) });

  function shielded(): Lesson {
    const [{ firstRound: round }, [square]] = [STAGES[shieldStage], shields[shieldStage]];
    return {
      caption: {
        title: t('dance-battle.opening.shield'),
        text: t('dance-battle.opening.shield.text', { name, rival }),
      },
      tableau: around(round, [
        { seat: 0, square, act: 'shove' },
        { seat: 1, square: neighbors(square, round).at(-1)!, act: 'shoved' },
      ]),
    };
  }

  return [
    {
      caption: {
        title: t('dance-battle.opening.story'),
        text: t('dance-battle.opening.story.text'),
      },
      tableau: {
        round: first,
        dancers: everyone.dancers.map((one) => ({ ...one, act: 'dance' })),
        stage: { seats: everyone.dancers.slice(0, 3).map(({ seat }) => seat), star: 0 },
      },
    },
    {
      caption: { title: t('dance-battle.opening.step'), text: t('dance-battle.opening.step.text') },
      tableau: everyone,
      choices: neighbors(2, first + 1),
    },
    {
      caption: {
        title: t('dance-battle.opening.battle'),
        text: t('dance-battle.opening.battle.text'),
      },
      tableau: { ...battle({}), stage: { seats: stage.seats } },
      showsOffers: !isMastered(snapshot),
    },
    {
      caption: {
        title: t('dance-battle.opening.roll'),
        text: t(
          isMastered(snapshot)
            ? 'dance-battle.opening.roll.sums'
            : 'dance-battle.opening.roll.text',
          { scoring },
        ),
        sound: 'dance',
      },
      tableau: { ...battle({ successes: successesIn(roll), points }), stage: { ...stage, roll } },
    },
    {
      caption: {
        title: t('dance-battle.opening.out'),
        text: t('dance-battle.opening.out.text', { leaderLast }),
        sound: 'fall',
      },
      tableau: {
        round: first,
        dancers: verdict.dancers.filter(({ seat }) => seat !== 1),
        gallery: [{ seat: 1, act: 'leave' }],
        stage: { seats: [0] },
      },
    },
    ...(shieldStage < 0 ? [] : [shielded()]),
    {
      caption: {
        title: t('dance-battle.opening.shrink'),
        text: t('dance-battle.opening.shrink.text', { round: first }),
        sound: 'fall',
      },
      tableau: { ...around(smaller, [{ seat: 0, square: 1 }]), isShrinking: true },
    },
  ];
}

export function lines(snapshot: Snapshot<DanceBattle>, names: string[]): Caption[] {
  return lessons(snapshot, names).map(({ caption }) => caption);
}
