import type { Note } from '../engine/record';
import { nounOf } from '../games/listing';
import { t } from '../language/messages.svelte';
import { isMasters } from '../players/people';
import { toldApart } from '../players/told-apart';
import type { Match } from '../runner/match';
import { nameInSentence } from './names';

export function describeNote(
  { kind, seat, formerName = '', numbers = [] }: Note,
  { players, game }: Match,
): string {
  const [wrong = 0, right = 0] = numbers;
  const noun = nounOf(game);
  const former = nameInSentence(formerName, noun);
  // Waiting guests are named here too, though they have no seat yet.
  const name = seat === undefined ? former : nameInSentence(toldApart(players)[seat].name, noun);
  const isMaster = seat !== undefined && isMasters(players[seat]);
  return kind === 'took-seat' && !former
    ? t('log.came-back', { name, noun })
    : t(`log.${kind}`, { name, noun, isMaster, former, wrong, right });
}
