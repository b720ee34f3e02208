import { defineUi } from '../../../play/game-ui';
import type { Lifeboat } from '../types';
import { report, sheets, stages } from './report';
import Reveal from './Reveal.svelte';
import Rules from './Rules.svelte';
import Scene from './Scene.svelte';
import Setup from './Setup.svelte';
import Show from './Show.svelte';
import Table from './Table.svelte';
import { describe, hints } from './words';

export default defineUi<Lifeboat>({
  Setup,
  Table,
  Scene,
  Rules,
  secrets: { Show, purpose: () => 'Look at your secret color.' },
  ending: { Reveal, stages },
  trial: { seats: 3, rules: { draw: 11 } },
  hints,
  describe,
  sheets,
  report,
});
