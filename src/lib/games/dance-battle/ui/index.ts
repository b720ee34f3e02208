import { defineUi } from '../../../game-kit/game-ui';
import { t } from '../../../language/messages.svelte';
import type { Choices } from '../setup';
import type { DanceBattle } from '../types';
import { caption } from './caption';
import Choose from './Choose.svelte';
import { lines } from './opening';
import Opening from './Opening.svelte';
import { report } from './ending/report';
import { revealSteps } from './ending/reveal-steps';
import { sheets } from './ending/sheets';
import Reveal from './ending/Reveal.svelte';
import Rules from './Rules.svelte';
import Scene from './floor/Scene.svelte';
import Setup from './setup/Setup.svelte';
import { setupUi } from './setup/setup-ui';
import Show from './Show.svelte';
import { story } from './ending/story';
import Table from './Table.svelte';
import { describe, describeEarlyEnd, hints, typedValues } from './words';

export default defineUi<DanceBattle, Choices>({
  setup: setupUi,
  Setup,
  Table,
  caption,
  opening: { Opening, lines },
  replay: { Scene },
  Rules,
  secrets: { Choose, Show, purpose: () => t('dance-battle.step.purpose') },
  ending: { Reveal, revealSteps },
  realDice: 'for-all',
  // Shields keep both couples in until the Duel.
  trial: { seats: 2, rules: { firstRound: 7, shields: [[], [6], [1, 2, 5, 6]] } },
  hints,
  describeEarlyEnd,
  describe: (event, names) => describe(event, names),
  typedValues: { of: typedValues },
  sheets,
  report,
  story,
});
