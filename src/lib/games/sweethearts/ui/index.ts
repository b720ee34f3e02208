import { defineUi } from '../../../game-kit/game-ui';
import type { Choices } from '../setup';
import type { Sweethearts } from '../types';
import { caption, describeEarlyEnd } from './caption';
import Choose from './secrets/Choose.svelte';
import { describe, describeInReplay } from './describe';
import { hints } from './hints';
import { openingLines } from './lessons';
import Opening from './Opening.svelte';
import { purpose } from './secrets/purpose';
import { report } from './ending/report';
import Reveal from './ending/Reveal.svelte';
import { revealSteps } from './ending/reveal-steps';
import Rules from './Rules.svelte';
import Scene from './gym/Scene.svelte';
import Setup from './Setup.svelte';
import { setupUi } from './setup-ui';
import { sheets } from './sheets';
import Show from './secrets/Show.svelte';
import { story } from './ending/story';
import Table from './Table.svelte';
import { typedValues } from './typed';

export default defineUi<Sweethearts, Choices>({
  setup: setupUi,
  Setup,
  Table,
  caption,
  opening: { Opening, lines: openingLines },
  Rules,
  secrets: { Choose, Show, purpose },
  ending: { Reveal, revealSteps },
  realDice: 'for-people',
  trial: { seats: 4, rules: { rounds: 4 }, options: { way: 'quick', letsPeopleAct: true } },
  hints,
  describeEarlyEnd,
  describe,
  replay: { Scene, describe: describeInReplay },
  typedValues: { of: typedValues },
  isMinor: (event) => event.type === 'roll' && event.up.length === 0,
  sheets,
  report,
  story,
});
