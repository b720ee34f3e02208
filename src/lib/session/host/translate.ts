import type { Seat } from '../../engine/game';
import type { Caption, GameUi, PublicTable } from '../../game-kit/game-ui';
import { namesInSentences } from '../../game-kit/names';
import type { TranslatedLine, Translation } from '../../game-kit/translations';
import { isLoaded } from '../../language/messages.svelte';
import { inLanguage } from '../../language/part';
import { tableLanguages } from '../hand-off/languages.svelte';
import { lineAt, type Stage } from './script';

function seatsCalledOn({ cue, snapshot }: PublicTable, { callsOn }: Caption): Seat[] {
  if (cue.kind === 'computer') return [];
  if (cue.kind === 'opening' || cue.kind === 'over' || callsOn === 'everyone')
    return snapshot.players.map((_, seat) => seat);
  const seat = cue.kind === 'pause' ? cue.pause.seat : cue.seat;
  return callsOn ?? (typeof seat === 'number' ? [seat] : []);
}

/** Words the host's line again, from the same public table, for each guest whom it calls on. */
export function translateLine(stage: Stage, ui: GameUi, line: Caption): TranslatedLine {
  const { match, table, handOff } = stage;
  if (handOff) return { line, translations: [] };
  const { view, players } = table.snapshot;
  const seats = seatsCalledOn(table, line).filter(
    (seat) => !match.module.director.absences?.isAway(view, seat),
  );
  const languages = tableLanguages(match.players, seats).slice(1).filter(isLoaded);
  const translations = languages.map((language): Translation => {
    const { news, title, text, note } = inLanguage(language, () =>
      lineAt({ ...stage, table: { ...table, names: namesInSentences(players) } }, ui)!,
    );
    // Small print is for one reader at a time.
    return { language, news, title, text, note: languages.length > 1 ? undefined : note };
  });
  return { line, translations };
}
