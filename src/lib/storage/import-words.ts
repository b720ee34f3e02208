import { sentences } from '../language/format';
import { t } from '../language/messages.svelte';
import type { Merged, Merger } from './merge';

export type SettingsOutcome = 'same' | 'restored' | 'kept';

export function describeImport(
  fileName: string,
  { games, addedPlayerCount }: Merger,
  settings: SettingsOutcome,
  presetCount = 0,
): string {
  const tally = (result: Merged['result']): number =>
    games.filter((game) => game.result === result).length;
  const counts = {
    forked: tally('forked'),
    advanced: tally('advanced'),
    known: tally('known'),
    players: addedPlayerCount,
    presets: presetCount,
  };
  return sentences([
    t('import.added', { file: fileName, count: tally('added') + counts.forked }),
    ...(['forked', 'advanced', 'known', 'players', 'presets'] as const).map(
      (what) => counts[what] > 0 && t(`import.${what}`, { count: counts[what] }),
    ),
    settings !== 'same' && t(`import.settings.${settings}`),
  ]);
}
