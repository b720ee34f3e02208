import type { Noun } from '../engine/catalog-entry';
import type { RoundLabel } from '../engine/director';
import { isolate } from '../language/bidi';
import { gameMessageId } from '../language/ids';
import { t } from '../language/messages.svelte';
import type { Listing } from '../runner/saved';
import { findGame } from './catalog';

export function titleOf(gameId: string): string {
  return t(gameMessageId(gameId, 'listing.title'));
}

/** A stored game's own title, or else its game's. */
export function listedTitle({ game, summary }: Listing): string {
  return isolate(summary.series?.title ?? titleOf(game));
}

export function nounOf(gameId: string): Noun {
  return findGame(gameId)?.seats.noun ?? 'player';
}

export function taglineOf(gameId: string): string {
  return t(gameMessageId(gameId, 'listing.tagline'));
}

export function moodOf(gameId: string): string {
  return t(gameMessageId(gameId, 'listing.mood'));
}

export function describeRound(gameId: string, { type, values }: RoundLabel): string {
  return t(gameMessageId(gameId, `listing.round.${type}`), values);
}

/** Where a stored game stands. */
export function describeListing({ game, summary: { round, label }, isUnsaved }: Listing): string {
  const where = round && findGame(game) ? describeRound(game, round) : (label ?? '');
  return isUnsaved ? t('listing.unsaved', { where }) : where;
}
