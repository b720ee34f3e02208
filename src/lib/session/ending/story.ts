import { traitsOf } from '../../engine/notes';
import { playersIn } from '../../engine/pairs';
import type { GameUi } from '../../game-kit/game-ui';
import { nounOf, titleOf } from '../../games/listing';
import { isolate } from '../../language/bidi';
import { announceWinners, list } from '../../language/format';
import { t } from '../../language/messages.svelte';
import { isStandIn } from '../../players/holders';
import { toMarkdown } from '../../records/story';
import { type Match, snapshotFor } from '../../runner/match';
import { describeNote } from '../notes';

/** A finished game's own account, between who played and who won. */
export function storyOf(match: Match, ui: GameUi, names: string[], date: string): string {
  const snapshot = snapshotFor(match, 'all');
  const outcome = match.module.game.outcome(match.state)!;
  const cast = snapshot.players
    .flatMap((player, seat) => [
      ...snapshot.formerHolders.filter((holder) => holder.seat === seat),
      player,
    ])
    .filter((player) => !isStandIn(player))
    .flatMap((player) => playersIn(player))
    .map(({ name }) => isolate(name));
  const changes = match.notes.flatMap((note, index) =>
    traitsOf(note).changes === 'holder' ? describeNote(note, match, index) : [],
  );
  return toMarkdown(t('result.dateline', { game: titleOf(match.game), date }), [
    { lines: [t('story.cast', { names: list([...new Set(cast)]) }), ...changes] },
    ...(ui.story?.(snapshot, names, outcome) ?? []),
    {
      heading: announceWinners(outcome.winners, names, nounOf(match.game)),
      lines: [ui.report(snapshot, names, outcome).verdict],
    },
  ]);
}
