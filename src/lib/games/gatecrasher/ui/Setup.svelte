<script lang="ts">
  import Stepper from '../../../components/controls/Stepper.svelte';
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import type { Choices } from '../setup';
  import { type Gatecrasher, MOST_ROUNDS } from '../types';
  import Options from './Options.svelte';

  const { players, choices, onchoose }: SetupProps<Gatecrasher, Choices> = $props();
</script>

<Stepper
  label={t('gatecrasher.setup.rounds')}
  value={choices.rounds}
  min={1}
  max={MOST_ROUNDS}
  onchange={(rounds) => onchoose({ rounds })}
/>
<Options options={choices} playing={players.length} onchange={onchoose} />
