import type { Note } from '../engine/record';
import { namesInSentences, playersAt } from '../game-kit/names';
import { nounOf } from '../games/listing';
import { isolate } from '../language/bidi';
import { t } from '../language/messages.svelte';
import { isSameGuest, seatHistory } from '../players/holders';
import { toldApart } from '../players/told-apart';
import { type Match, snapshotFor } from '../runner/match';
import { asHolder, nounFor } from './hand-off/holder';

/** One of the match's notes, about whoever held its seat then. */
export function describeNote(note: Note, match: Match, index = match.notes.indexOf(note)): string {
  const { kind, guest, numbers = [] } = note;
  const [wrong = 0, right = 0] = numbers;
  // Waiting guests are named here too, though they have no seat yet.
  const holder = seatHistory({ ...match, players: toldApart(match.players) }).subjects[index];
  const [own, partner] =
    guest === undefined ? [] : [guest, 1 - guest].map((one) => holder?.guests?.[one]);
  const subject = own ?? holder;
  const formerName = (own ? note.former?.guests?.[guest!].name : note.formerName) ?? '';
  const former = isolate(formerName);
  const name = subject ? isolate(subject.name) : former;
  // The name before a rename may have been a plural, whatever it is now.
  const noun = own
    ? 'player'
    : subject && kind !== 'renamed'
      ? nounFor(match, subject)
      : nounOf(match.game);
  const who = subject && asHolder(subject, match).who === 'master' ? 'master' : noun;
  if (kind === 'backed') {
    const backed = playersAt(snapshotFor(match, 'table'), note.at - 1).at(note.target ?? Infinity);
    return t('log.backed', { name, target: backed ? namesInSentences([backed])[0] : '' });
  }
  if (kind === 'corrected-entry') {
    const rounds = match.events.filter(({ type, at }) => type === 'round' && at <= numbers[2]);
    return t('log.corrected-entry', { round: rounds.length });
  }
  if (kind === 'partner-left' || kind === 'partner-joined')
    return t(`log.${kind}`, { name, partner: isolate(partner?.name ?? '') });
  const isBack =
    !formerName || note.former?.guests?.some((one) => subject && isSameGuest(one, subject));
  return kind === 'took-seat' && isBack
    ? t('log.came-back', { name, noun })
    : t(`log.${kind}`, { name, noun, who, former, wrong, right, count: wrong });
}
