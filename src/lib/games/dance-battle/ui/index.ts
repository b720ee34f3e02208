import { defineUi } from '../../../play/game-ui';
import type { DanceBattle } from '../types';
import Choose from './Choose.svelte';
import { report, sheets, stages } from './report';
import Reveal from './Reveal.svelte';
import Rules from './Rules.svelte';
import Scene from './Scene.svelte';
import Setup from './Setup.svelte';
import Show from './Show.svelte';
import Table from './Table.svelte';
import { describe, hints } from './words';

export default defineUi<DanceBattle>({
  Setup,
  Table,
  Scene,
  Rules,
  secrets: { Choose, Show, purpose: () => 'Pick the square that you’ll step to.' },
  ending: { Reveal, stages },
  hasDice: true,
  trial: { seats: 4, rules: { suddenDeath: true } },
  hints,
  describe,
  sheets,
  report,
});
