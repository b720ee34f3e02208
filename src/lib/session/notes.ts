import type { Note } from '../engine/record';
import { nameInSentence, namesInSentences, playersAt } from '../game-kit/names';
import { nounOf } from '../games/listing';
import { t } from '../language/messages.svelte';
import { seatHistory } from '../players/holders';
import { toldApart } from '../players/told-apart';
import { type Match, snapshotFor } from '../runner/match';
import { asHolder } from './hand-off/holder';

/** One of the match's notes, about whoever held its seat then. */
export function describeNote(note: Note, match: Match, index = match.notes.indexOf(note)): string {
  const { kind, formerName = '', numbers = [] } = note;
  const [wrong = 0, right = 0] = numbers;
  const noun = nounOf(match.game);
  const former = nameInSentence(formerName, noun);
  // Waiting guests are named here too, though they have no seat yet.
  const subject = seatHistory({ ...match, players: toldApart(match.players) }).subjects[index];
  const name = subject ? nameInSentence(subject.name, noun) : former;
  const who = subject ? asHolder(subject, match.game).who : noun;
  if (kind === 'backed') {
    const backed = playersAt(snapshotFor(match, 'table'), note.at - 1).at(note.target ?? Infinity);
    return t('log.backed', { name, target: backed ? namesInSentences([backed], noun)[0] : '' });
  }
  return kind === 'took-seat' && !former
    ? t('log.came-back', { name, noun })
    : t(`log.${kind}`, { name, noun, who, former, wrong, right, count: wrong });
}
