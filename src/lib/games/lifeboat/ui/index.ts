import { defineUi } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Choices } from '../setup';
import type { Lifeboat } from '../types';
import { caption } from './caption';
import { revealSteps } from './ending/steps';
import { openingLines } from './opening';
import Opening from './Opening.svelte';
import CountPad from './real/CountPad.svelte';
import { report, sheets } from './ending/report';
import Reveal from './ending/Reveal.svelte';
import Rules from './Rules.svelte';
import Scene from './sea/Scene.svelte';
import Setup from './Setup.svelte';
import { setupUi } from './setup-ui';
import Show from './Show.svelte';
import { story } from './ending/story';
import Table from './Table.svelte';
import { describe, describeEarlyEnd, hints, summarize, typedCounts } from './words';

export default defineUi<Lifeboat, Choices>({
  setup: setupUi,
  Setup,
  Table,
  Rules,
  caption,
  opening: { Opening, lines: openingLines },
  secrets: { Show, purpose: () => t('lifeboat.secret.purpose') },
  ending: { Reveal, revealSteps },
  trial: { seats: 3, rules: { draw: 8 } },
  hints,
  describeEarlyEnd,
  typedValues: { of: typedCounts, Pad: CountPad },
  describe,
  replay: { Scene, describe: (event, names, _, options) => summarize(event, names, options) },
  sheets,
  report,
  story,
});
