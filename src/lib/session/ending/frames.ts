import type { Logged } from '../../engine/game';
import { replay } from '../../engine/replay';
import type { GameUi } from '../../game-kit/game-ui';
import { namesOverTime } from '../../game-kit/names';
import { describeRound } from '../../games/listing';
import { sentences } from '../../language/format';
import { t } from '../../language/messages.svelte';
import { type Match, snapshotFor } from '../../runner/match';

/** One step of the replay. */
export interface Frame {
  heading: string;
  text: string;
  moveCount: number;
  eventCount: number;
}

/** A frame for each move that has something to say, and one for the start of each round. */
export function framesOf(match: Match, ui: GameUi, names: string[]): Frame[] {
  const { game, roundLabel } = match.module;
  const finalView = game.view(match.state, 'all');
  const { options } = match.preferences;
  const describe = (event: Logged, namesThen: string[]): string | null =>
    ui.replay?.describe
      ? ui.replay.describe(event, namesThen, finalView, options)
      : ui.describe(event, namesThen, options);
  const namesAt = namesOverTime(snapshotFor(match, 'table'), names);
  const frames: Frame[] = [];
  let before = game.start(match.players, match.rules);
  let from = 0;
  let moveCount = 0;

  replay(match.module, match, match.moves, (state) => {
    let to = from;
    while (match.events[to]?.at === moveCount) to += 1;
    const namesThen = namesAt(moveCount);
    moveCount += 1;
    const add = (headed: unknown, start: number, end: number): void => {
      const text = sentences(
        match.events.slice(start, end).flatMap((event) => describe(event, namesThen) ?? []),
      );
      if (!text) return;
      const heading = game.outcome(state)
        ? t('play.the-end')
        : describeRound(match.game, roundLabel(game.view(headed, 'table')));
      frames.push({ heading, text, moveCount, eventCount: end });
    };
    // The move that ends a round also begins the next, but it belongs to the one that it ends.
    const opening = match.events.slice(from, to).findIndex(({ type }) => type === 'round');
    const split = opening < 0 ? to : from + opening;
    // An early end belongs to no round: the one before it may have been called and never played.
    add(match.events[from]?.type === 'ended-early' ? state : before, from, split);
    add(state, split, to);
    [before, from] = [state, to];
  });
  return frames;
}
