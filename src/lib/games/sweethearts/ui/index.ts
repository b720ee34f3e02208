import { defineUi } from '../../../play/game-ui';
import type { Sweethearts } from '../types';
import Choose from './Choose.svelte';
import { report, sheets } from './report';
import Reveal from './Reveal.svelte';
import Rules from './Rules.svelte';
import Scene from './Scene.svelte';
import Setup from './Setup.svelte';
import Show from './Show.svelte';
import { stages } from './stages';
import Table from './Table.svelte';
import { describe, hints, purpose } from './words';

export default defineUi<Sweethearts>({
  Setup,
  Table,
  Scene,
  Rules,
  secrets: { Choose, Show, purpose },
  ending: { Reveal, stages },
  hasDice: true,
  trial: { seats: 4, rules: { rounds: 4 }, options: { way: 'quick' } },
  hints,
  describe,
  isMinor: (event) => event.type === 'roll' && event.up.length === 0,
  sheets,
  report,
});
