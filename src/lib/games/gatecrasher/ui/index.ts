import { defineUi } from '../../../game-kit/game-ui';
import { type Choices, setup } from '../setup';
import type { Gatecrasher } from '../types';
import Correct from './Correct.svelte';
import { describeEntry } from './entries';
import Options from './Options.svelte';
import Rules from './Rules.svelte';
import Setup from './Setup.svelte';
import { supply } from './supply';

export default defineUi<Gatecrasher, Choices>({
  setup,
  supply,
  Setup,
  Options,
  Rules,
  trial: { seats: 5, rules: {} },
  entries: { describe: describeEntry, Editor: Correct },
});
