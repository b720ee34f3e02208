import { defineUi } from '../../../game-kit/game-ui';
import { type Choices, setup } from '../setup';
import type { Gatecrasher } from '../types';
import { supply } from './supply';

export default defineUi<Gatecrasher, Choices>({
  setup,
  supply,
});
