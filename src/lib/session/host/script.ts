import type { Caption, GameUi, PublicTable } from '../../game-kit/game-ui';
import { pagesOf, type Translation } from '../../game-kit/translations';
import { nounOf } from '../../games/listing';
import { announceWinners } from '../../language/format';
import { t } from '../../language/messages.svelte';
import { lengthInLetters } from '../../language/width';
import { talkSecondsOf } from '../../runner/beats';
import { showsNewSeat } from '../../runner/hand-offs';
import { type HandOff, type Match, snapshotFor } from '../../runner/match';
import { holderOf } from '../hand-off/holder';

/** Where the table is, as far as the host is concerned. */
export interface Stage {
  match: Match;
  table: PublicTable;
  handOff: HandOff | null;
  /** True while a secret is on the screen. */
  isSecret: boolean;
}

/** One word of a count of three. */
export const COUNT_MS = 750;

const BEAT = { leastMs: 1700, mostMs: 6000, baseMs: 700, msPerCharacter: 45 };
/** A room reads new rules more slowly than it reads a call that it knows. */
const OPENING = { baseMs: 1200, msPerCharacter: 60 };

function endingLine(match: Match, ui: GameUi, names: string[]): Caption {
  const snapshot = snapshotFor(match, 'all');
  const { endingStage } = match.progress;
  const step = endingStage !== 'done' && ui.ending?.revealSteps(snapshot, names).at(endingStage);
  if (step) return { sound: 'reveal', ...step };
  const outcome = match.module.game.outcome(match.state)!;
  const text = ui.report(snapshot, names, outcome).verdict;
  return { title: announceWinners(outcome.winners, names, nounOf(match.game)), text, sound: 'win' };
}

function coverLine(
  { match, table: { snapshot, names } }: Stage,
  ui: GameUi,
  handOff: HandOff,
): Caption | null {
  if (handOff.kind === 'peek') return null;
  const about = handOff.kind === 'show' ? handOff.about : undefined;
  return {
    title: t('host.pass', { name: names[handOff.seat], who: holderOf(match, handOff.seat).who }),
    text: showsNewSeat(match, handOff)
      ? t('cover.new-seat')
      : ui.secrets?.purpose(snapshot, handOff.kind, about),
  };
}

/** What the host has to say. Until the reveal, it is worked out from the table's view alone. */
export function lineAt(stage: Stage, ui: GameUi): Caption | null {
  const { match, table, handOff, isSecret } = stage;
  const { cue, snapshot, names } = table;
  if (isSecret || !ui.caption) return null;
  if (handOff) return coverLine(stage, ui, handOff);
  if (cue.kind === 'opening') return ui.opening?.lines(snapshot, names).at(cue.step) ?? null;
  if (cue.kind === 'over') return endingLine(match, ui, names);
  const caption = ui.caption(table);
  // "Bolt is thinking" would be said dozens of times a game.
  return cue.kind === 'computer' ? { ...caption, title: '', text: '' } : caption;
}

export function spokenPart(line: Caption | null): string[] {
  return [line?.news, line?.title, line?.text].flatMap((part) => part || []);
}

function lengthOf(line: Caption | null): number {
  return lengthInLetters(spokenPart(line).join(' '));
}

/** How long a line stays up before the host goes on. */
export function beatMs(line: Caption | null, hint: string | null = null): number {
  const length = lengthOf(line);
  const reading = Math.min(
    BEAT.mostMs,
    Math.max(BEAT.leastMs, BEAT.baseMs + length * BEAT.msPerCharacter),
  );
  return reading + (line?.lingerMs ?? 0) + lengthInLetters(hint ?? '') * BEAT.msPerCharacter;
}

/** The same, with the time that the room gets to perform or argue. */
export function beatWithTalkMs(match: Match, line: Caption | null, hint: string | null): number {
  return beatMs(line, hint) + talkSecondsOf(match) * 1000;
}

/** How long a computer player's turn is left on show. A roll takes longer to read than a candy to see. */
export function computerMs({ realDice }: GameUi): number {
  return realDice ? 1600 : 900;
}

export function openingMs(line: Caption | null): number {
  return OPENING.baseMs + lengthOf(line) * OPENING.msPerCharacter;
}

/** How much longer a line stays up for its translations. Those that show together are read together. */
export function translationsMs(translations: Translation[], isOpening: boolean): number {
  const pages = pagesOf(translations);
  const longest = Math.max(0, ...translations.map(lengthOf));
  const reading = isOpening
    ? longest * OPENING.msPerCharacter
    : Math.min(BEAT.mostMs, longest * BEAT.msPerCharacter);
  return pages.length * reading;
}
