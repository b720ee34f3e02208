<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { argumentSeconds } from '../pauses';
  import type { Choices } from '../setup';
  import type { Gatecrasher } from '../types';
  import Options from './Options.svelte';

  const ROUNDS = [1, 2, 3, 5, 8];

  const { players, choices, lengthWith, onchoose }: SetupProps<Gatecrasher, Choices> = $props();
  const lengths = $derived(
    ROUNDS.map((rounds) => {
      const length = lengthWith({ rounds });
      const detail = length ? t(`setup.brief.${length.kind}`, { amount: length.amount }) : '…';
      return { value: rounds, label: t('setup.rounds', { rounds }), detail };
    }),
  );

  /** Tapping the usual time again undoes the choice, so that it follows the table once more. */
  function choose(options: Gatecrasher['options']): void {
    const { seconds } = options;
    const isUsual = seconds !== choices.seconds && seconds === argumentSeconds(players.length);
    onchoose({ ...options, seconds: isUsual ? undefined : seconds });
  }
</script>

<Choice
  label={t('gatecrasher.setup.length')}
  options={lengths}
  value={choices.rounds}
  onchange={(rounds) => onchoose({ rounds })}
/>
<Options options={choices} playing={players.length} onchange={choose} />
