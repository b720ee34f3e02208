import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { awardsOf, deedsOf } from '../src/lib/players/evening-awards';
import { FEATS, MENTIONS } from '../src/lib/players/evening-facts';
import { resultsOf } from '../src/lib/players/evenings';
import { pointsFor } from '../src/lib/players/placing';
import { remarksOn } from '../src/lib/shell/evening-words';
import { GRID, stepsOf } from '../src/routes/evening/finale/podium';
import { finaleOf, scriptOf, storyOf } from '../src/routes/evening/finale/words';

const NAMES = Array.from({ length: 32 }, (_, index) => `G${index}`);
const ROSTER = NAMES.map((name, token) => ({ id: name, name, token }));
const person = (name) => ({ name, id: name });

/** A seat is `{ who, score }`, where `who` is no guest for a computer, or one, or a couple. */
function gameOf(seats, index) {
  const scores = seats.map(({ score }) => score);
  const bySeat = scores.map((own) => 1 + scores.filter((other) => other > own).length);
  const players = seats.map(({ who }) =>
    who.length === 0
      ? { name: 'Bot', computer: 'easy' }
      : who.length === 1
        ? person(who[0])
        : { name: who.join(' & '), guests: who.map(person) },
  );
  const winners = [...bySeat.keys()].filter((seat) => bySeat[seat] === 1);
  const summary = { outcome: { scores, winners }, places: { bySeat } };
  return {
    id: `game-${index}`,
    game: 'lifeboat',
    updatedAt: '2026-05-01T20:00:00Z',
    players,
    summary,
  };
}

const resultsFrom = (games) => resultsOf(games.map(gameOf), ROSTER);
const table = (...scores) => scores.map((score, seat) => ({ who: [NAMES[seat]], score }));
const EVENING = { name: '', startedAt: '2026-05-01T12:00:00Z' };
const finaleFrom = (games) => finaleOf(EVENING, resultsFrom(games), []);

const evenings = fc.constantFrom(2, 3, 4, 6, 12, 32).chain((size) =>
  fc.array(
    fc
      .record({
        guests: fc.shuffledSubarray(NAMES.slice(0, size), { minLength: Math.max(2, size >> 1) }),
        scores: fc.array(fc.nat(7), { minLength: 34, maxLength: 34 }),
        couples: fc.constantFrom(0, 0, 0, 1, 2),
        computers: fc.constantFrom(0, 0, 0, 2),
      })
      .map(({ guests: [...guests], scores, couples, computers }) => {
        const seats = [];
        while (guests.length > 0)
          seats.push(guests.splice(0, seats.length < couples && guests.length > 2 ? 2 : 1));
        return [...seats, ...Array(computers).fill([])].map((who, at) => ({
          who,
          score: scores[at],
        }));
      }),
    { minLength: 1, maxLength: 6 },
  ),
);

/** What each award's words claim, worked out from the scores alone. */
function claimsAbout(games, seatPoints, { key, game, count, other }) {
  const seatOf = (seats, name = key) => seats.find(({ who }) => who.includes(name));
  const above = (seats, name) =>
    seats.filter((one) => one.score > seatOf(seats, name).score).length;
  const below = (seats) => seats.filter((one) => one.score < seatOf(seats).score).length;
  const playedBy = (name, some = games) => some.filter((seats) => seatOf(seats, name));
  const winsOf = (name) => playedBy(name).filter((seats) => above(seats, name) === 0).length;
  const pointsIn = (seats, name) => seatPoints.get(seats)[seats.indexOf(seatOf(seats, name))];
  const totals = [];
  const rankOf = (name, played = games.length) => {
    const all = (totals[played] ??= NAMES.map((one) =>
      playedBy(one, games.slice(0, played)).reduce((sum, seats) => sum + pointsIn(seats, one), 0),
    ));
    return 1 + all.filter((total) => total > all[NAMES.indexOf(name)]).length;
  };
  const others = NAMES.filter((name) => name !== key);
  const own = playedBy(key);
  const seats = games[game] ?? [];
  const [mine, theirs] = [seatOf(seats), seatOf(seats, other ?? '')];
  const level = () => seats.filter(({ score }) => score === mine.score).length;
  const isHigh = (one) => below(one) >= one.length / 2;
  return {
    sweep: () => count > 1 && own.length === count && winsOf(key) === count,
    comeback: () => count > 1 && rankOf(key, game + 1) - rankOf(key) === count,
    streak: () =>
      count > 1 &&
      games
        .map((one) => (seatOf(one) && !above(one) ? 'w' : '-'))
        .join('')
        .includes('w'.repeat(count)),
    wins: () => count > 1 && winsOf(key) === count && others.every((one) => winsOf(one) < count),
    win: () => above(seats) === 0 && level() === 1,
    upset: () => rankOf(other) === 1 && rankOf(key) > 1 && mine.score > theirs.score,
    lead: () => rankOf(key, game + 1) === 1 && others.every((one) => rankOf(one, game + 1) > 1),
    seconds: () => count > 1 && own.filter((one) => above(one) === 1).length === count,
    steady: () => own.length === count && own.every(isHigh),
    shared: () => above(seats) === 0 && level() > 1,
    finish: () =>
      own.length > 1 &&
      own.at(-1) === seats &&
      own.slice(0, -1).every((one) => pointsIn(one) < pointsIn(seats)),
    games: () => own.length === count && others.every((one) => playedBy(one).length < count),
    partner: () => mine === theirs && other !== key,
    late: () => game > 0 && own[0] === seats,
    second: () => above(seats) === 1 && below(seats) > 0,
    third: () => above(seats) === 2 && below(seats) > 0,
    machine: () => seats.some(({ who, score }) => who.length === 0 && score < mine.score),
    close: () => Math.abs(mine.score - theirs.score) === 1,
    tie: () => mine !== theirs && mine.score === theirs.score,
    half: () => isHigh(seats),
    ahead: () => count > 1 && below(seats) === count,
    score: () => count > 0 && mine.score === count,
    rival: () => Boolean(mine && theirs) && mine !== theirs && rankOf(other) === 1,
    opener: () => game === 0 && Boolean(mine),
    closer: () => game === games.length - 1 && Boolean(mine),
    company: () => Boolean(mine),
  };
}

describe('the awards of an evening', () => {
  test('are one for each guest, and each is true', () => {
    const seen = new Set();
    fc.assert(
      fc.property(evenings, (games) => {
        const awards = awardsOf(resultsFrom(games));
        const seatPoints = new Map(
          games.map((seats) => [seats, pointsFor(gameOf(seats).summary.places.bySeat)]),
        );
        const guests = new Set(games.flat().flatMap(({ who }) => who));
        expect(new Set(awards.keys())).toEqual(guests);
        for (const [key, award] of awards) {
          seen.add(award.kind);
          expect(
            claimsAbout(games, seatPoints, { ...award, key })[award.kind](),
            JSON.stringify(award),
          ).toBe(true);
        }
      }),
      { seed: 28, numRuns: 250 },
    );
    expect(seen).toEqual(new Set(Object.keys({ ...FEATS, ...MENTIONS })));
  });

  const kindsAfter = (...games) =>
    [...awardsOf(resultsFrom(games)).values()].map(({ kind }) => kind);

  test('all differ for twelve guests after one game', () => {
    expect(new Set(kindsAfter(table(9, 8, 7, 7, 5, 4, 4, 3, 2, 1, 0, 0))).size).toBe(12);
  });

  test('repeat evenly when everyone has tied', () => {
    const kinds = kindsAfter(table(...Array(12).fill(3)));
    const uses = [...new Set(kinds)].map((kind) => kinds.filter((one) => one === kind).length);
    expect(Math.max(...uses)).toBe(2);
  });

  test('claim no neighbor, and pass over no win for a partner', () => {
    const couples = [9, 5, 3].map((score, at) => ({ who: NAMES.slice(at * 2, at * 2 + 2), score }));
    const awards = awardsOf(resultsFrom([couples]));
    expect([awards.get('G0').kind, awards.get('G1').kind]).toEqual(['win', 'win']);
    expect(kindsAfter(couples)).not.toContain('charm');
  });

  test('call nobody second or third in a game that ranks its seats another way', () => {
    const games = [table(4, 3, 2, 1), table(4, 3, 2, 1)].map(gameOf);
    for (const { summary } of games) summary.places.hasOwnRanking = true;
    const kinds = [...awardsOf(resultsOf(games, ROSTER)).values()].map(({ kind }) => kind);
    expect(kinds.filter((kind) => /second|third/.test(kind))).toEqual([]);
  });

  test('prefer a game’s own award to a mere place', () => {
    const deed = { kind: 'deed', key: 'G1', game: 0, title: 'Best bluffer', reason: 'Bluffed.' };
    expect(awardsOf(resultsFrom([table(3, 2, 1)]), [deed]).get('G1')).toBe(deed);
  });

  // G3 played the winning seat until G0 took it over.
  const [takenOver] = resultsOf(
    [
      {
        ...gameOf([...table(9, 5, 1), { who: ['G4', 'G5'], score: 0 }, { who: [], score: 0 }], 0),
        notes: [{ kind: 'left', seat: 0, at: 4, formerName: 'G3', former: { id: 'G3' } }],
      },
    ],
    ROSTER,
  );

  test('cite no place or score for a guest who left', () => {
    expect(['opener', 'company']).toContain(awardsOf([takenOver]).get('G3').kind);
  });

  test('take none from a game that was shared, or that two people or a computer earned', () => {
    const awards = [[0], [1], [1, 2], [3], [4]].map((seats) => ({ title: `${seats}`, seats }));
    expect(deedsOf(takenOver, 0, awards)).toMatchObject([{ key: 'G1', title: '1' }]);
  });
});

describe('the finale', () => {
  const calls = (games) =>
    scriptOf(finaleFrom(games)).filter(({ from, sound }) => from && sound !== 'dice');

  test.each([
    [
      [3, 2, 1, 0],
      ['Third place: G2', 'Second place: G1', 'Champion: G0'],
    ],
    [
      [3, 3, 1],
      ['Third place: G2', 'Champions: G0 and G1'],
    ],
    [
      [3, 1, 1, 1, 1],
      ['Second place', 'Champion: G0'],
    ],
    [[2, 2], ['A tie all round']],
  ])('calls up the podium for scores of %j', (scores, headlines) => {
    expect(calls([table(...scores)]).map(({ headline }) => headline)).toEqual(headlines);
  });

  test('keeps everyone on their own step and inside the picture', () => {
    for (let first = 1; first <= 32; first++)
      for (let rest = 0; first + rest <= 32; rest++) {
        const ranks = [...Array(first).fill(1), ...Array(rest).fill(first + 1)];
        const steps = stepsOf(ranks.map((rank) => ({ rank })));
        const spots = steps.flatMap((step) => step.spots.map((spot) => ({ step, ...spot })));
        expect(spots.length).toBe(ranks.filter((rank) => rank <= 3).length);
        const isAstray = ({ step, guest, x, y, height }) =>
          guest.rank !== step.rank ||
          x < step.x ||
          x > step.x + step.width ||
          y < height ||
          x > GRID.width;
        expect(spots.filter(isAstray)).toEqual([]);
      }
  });

  test('tells of a win for the computer, as the standings do', () => {
    const games = [[...table(2, 1), { who: [], score: 5 }]];
    expect(storyOf(finaleFrom(games))).toContain('Lifeboat: a win for the computer');
    expect(remarksOn(resultsFrom(games)[0])).toMatch(/^The computer won/);
  });

  test('is worded in each language, for the table or one guest, with every value filled in', async () => {
    // Afresh, since a language would otherwise load the messages of every game.
    vi.resetModules();
    const messages = await import('../src/lib/language/messages.svelte');
    const words = await import('../src/routes/evening/finale/words');
    await messages.loadMessages(['home', 'app']);
    await Promise.all(messages.LANGUAGES.map(messages.loadLanguage));
    const samples = fc.sample(evenings, { seed: 5, numRuns: 6 }).map(resultsFrom);
    const word = () => words.finaleOf(EVENING, resultsFrom([table(5, 2)]), []);
    expect(words.awardIn('es', 'G0', word).line).toMatch(/^Ganó/);
    for (const language of messages.LANGUAGES) {
      await messages.setLanguage(language);
      for (const results of samples)
        expect(words.storyOf(words.finaleOf(EVENING, results, []))).not.toMatch(
          /undefined|NaN|finale\.|[{}]/,
        );
    }
  });

  test('tells its story in plain text', () => {
    expect(storyOf(finaleFrom([table(5, 2)]))).toMatchInlineSnapshot(`
      "Games night, May 1, 2026

      Champion: G0
      120 points

      Lifeboat: a win for G0

      1. G0, 120 points
      Moment of glory – Won Lifeboat.

      2. G1, 0 points
      On the board – Scored 2 in Lifeboat.
      "
    `);
  });
});
