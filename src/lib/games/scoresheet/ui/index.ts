import { defineUi } from '../../../game-kit/game-ui';
import { formatScore } from '../../../language/format';
import { t } from '../../../language/messages.svelte';
import type { Move, Scoresheet } from '../rules';
import type { Choices } from '../setup';
import Lineup from './Lineup.svelte';
import Options from './Options.svelte';
import { report, sheets } from './report';
import Scene from './Scene.svelte';
import Setup from './Setup.svelte';
import { setupUi } from './setup-ui';
import Table from './Table.svelte';

function describe(event: Move, names: string[]): string {
  if (event.type === 'finish') return t('scoresheet.log.closed');
  const name = names[event.player];
  if (event.type === 'reorder')
    return t('scoresheet.log.reorder', { name, column: event.column + 1 });
  if (event.type !== 'points') return t(`scoresheet.log.${event.type}`, { name });
  const { round, points } = event;
  return points === null
    ? t('scoresheet.log.cleared', { name, round })
    : t('scoresheet.log.points', { name, round, count: points, score: formatScore(points) });
}

export default defineUi<Scoresheet, Choices>({
  setup: setupUi,
  Setup,
  Options,
  Lineup,
  Table,
  replay: { Scene },
  hasKitTools: true,
  describe,
  sheets,
  report,
});
