import { defineUi } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Choices } from '../setup';
import type { Gatecrasher } from '../types';
import Correct from './Correct.svelte';
import { describeEntry } from './entries';
import Options from './Options.svelte';
import Rules from './Rules.svelte';
import Setup from './Setup.svelte';
import { setupUi } from './setup-ui';
import { supply } from './supply';
import { caption } from './caption';
import { report, sheets } from './ending/report';
import Reveal from './ending/Reveal.svelte';
import Scene from './ending/Scene.svelte';
import { story } from './ending/story';
import { revealSteps } from './ending/tableaus';
import { lines } from './opening';
import Opening from './Opening.svelte';
import Show from './Show.svelte';
import Table from './Table.svelte';
import { describe } from './words';

export default defineUi<Gatecrasher, Choices>({
  setup: setupUi,
  supply,
  Setup,
  Options,
  Rules,
  trial: { seats: 5, rules: { rounds: 3 } },
  entries: { describe: describeEntry, Editor: Correct },
  Table,
  caption,
  opening: { Opening, lines },
  secrets: { Show, purpose: () => t('gatecrasher.secret.purpose') },
  describe,
  describeEarlyEnd: () => t('gatecrasher.end-now'),
  sheets,
  report,
  ending: { Reveal, revealSteps },
  replay: { Scene },
  story,
});
