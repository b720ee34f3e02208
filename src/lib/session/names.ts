import type { Noun } from '../engine/catalog-entry';
import type { Player } from '../engine/game';
import { t } from '../language/messages.svelte';
import { isolate } from '../players/names';

const ONE_WORD = /^[\p{L}\p{M}'’-]+$/u;

/** Sentences about a couple are plural, so a couple that goes by one person's name gets a partner. */
export function nameInSentence(name: string, noun: Noun | 'master'): string {
  return noun === 'couple' && ONE_WORD.test(name)
    ? t('couple.with-partner', { name: isolate(name) })
    : isolate(name);
}

export function namesInSentences(players: Pick<Player, 'name'>[], noun: Noun): string[] {
  return players.map(({ name }) => nameInSentence(name, noun));
}
