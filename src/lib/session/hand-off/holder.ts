import type { Noun } from '../../engine/catalog-entry';
import type { Player, Seat } from '../../engine/game';
import { findGame } from '../../games/catalog';
import { nounOf } from '../../games/listing';
import { t } from '../../language/messages.svelte';
import { partnersIn } from '../../players/names';
import { isRunByGameMaster } from '../../engine/people';
import { toldApart } from '../../players/told-apart';
import type { Match } from '../../runner/match';

/** Who takes the device for a seat. `who` picks the wording of a message about them. */
export interface Holder {
  player: Player;
  who: Noun | 'master';
}

const ONE_WORD = /^[\p{L}\p{M}'’-]+$/u;

/** A couple's seat may be one person's, under their own name. */
export function nounFor({ game, preferences }: Match, player: Player): Noun {
  const noun = nounOf(game);
  if (noun === 'player' || player.guests || partnersIn(player.name)) return noun;
  const isGuest = !player.computer && findGame(game)?.isHeldByGuests?.(preferences.options);
  return isGuest || ONE_WORD.test(player.name) ? 'player' : noun;
}

export function holderOf(match: Match, seat: Seat): Holder {
  return asHolder(toldApart(match.players)[seat], match);
}

export function asHolder(player: Player, match: Match): Holder {
  return isRunByGameMaster(player)
    ? { player: { ...player, name: t('master.name'), guests: undefined }, who: 'master' }
    : { player, who: nounFor(match, player) };
}
