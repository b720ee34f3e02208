import type { GameUi } from '../../game-kit/game-ui';
import { nounOf, titleOf } from '../../games/listing';
import { announceWinners, list } from '../../language/format';
import { t } from '../../language/messages.svelte';
import { toMarkdown } from '../../records/story';
import { type Match, snapshotFor } from '../../runner/match';

/** A finished game's own account, between who played and who won. */
export function storyOf(match: Match, ui: GameUi, names: string[], date: string): string {
  const snapshot = snapshotFor(match, 'all');
  const outcome = match.module.game.outcome(match.state)!;
  return toMarkdown(t('result.dateline', { game: titleOf(match.game), date }), [
    { lines: [t('story.cast', { names: list(names) })] },
    ...(ui.story?.(snapshot, names, outcome) ?? []),
    {
      heading: announceWinners(outcome.winners, names, nounOf(match.game)),
      lines: [ui.report(snapshot, names, outcome).verdict],
    },
  ]);
}
