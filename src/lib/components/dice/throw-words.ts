import { formatScore } from '../../language/format';
import { t } from '../../language/messages.svelte';
import { COIN, HEADS, type Kind, KINDS, type Throw } from './throws';

export function nameOfKind(sides: Kind): string {
  return sides === COIN ? t('kit.coin') : t('kit.notation', { amount: 1, sides });
}

export function sideOfCoin(value: number): string {
  return value === HEADS ? t('kit.heads') : t('kit.tails');
}

/** "d4 + 3d6 − 1". */
export function notation(kinds: Kind[], modifier: number): string {
  const dice = KINDS.map((sides) => [kinds.filter((kind) => kind === sides).length, sides])
    .filter(([amount]) => amount > 0)
    .map(([amount, sides]) => t('kit.notation', { amount, sides }))
    .join(' + ');
  return modifier ? `${dice} ${modifier > 0 ? '+' : '−'} ${formatScore(Math.abs(modifier))}` : dice;
}

export function describeCoins({ dice }: Throw): string {
  const heads = dice.filter(({ value }) => value === HEADS).length;
  return dice.length === 1
    ? sideOfCoin(dice[0].value)
    : t('kit.coins', { heads, tails: dice.length - heads });
}
