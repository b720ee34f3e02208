<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import Toggle from '../../../components/controls/Toggle.svelte';
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { type Choices, setup } from '../setup';
  import type { Sweethearts } from '../types';
  import { wayOptions } from './ways';

  const LENGTHS = ['taster', 'short', 'medium', 'full'] as const;

  const { players, choices, lengthWith, onchoose }: SetupProps<Sweethearts, Choices> = $props();

  const { options } = $derived(setup.arrange(choices, players));

  const roundsFor = (roundsEach?: number): number =>
    setup.arrange({ ...choices, roundsEach }, players).rules.rounds ?? 0;

  /** The party length has a button of its own only where no usual length is the same. */
  const usual = $derived([...LENGTHS.keys()].find((each) => roundsFor(each) === roundsFor()));

  const lengths = $derived(
    [...LENGTHS.keys(), ...(usual === undefined ? [undefined] : [])]
      .map((roundsEach) => {
        const length = lengthWith({ roundsEach });
        return {
          value: roundsEach,
          label: t(
            `sweethearts.setup.length.${roundsEach === undefined ? 'party' : LENGTHS[roundsEach]}`,
          ),
          detail: length ? t(`setup.brief.${length.kind}`, { amount: length.amount }) : '…',
          text: t('sweethearts.setup.rounds', { count: roundsFor(roundsEach) }),
        };
      })
      .sort((a, b) => roundsFor(a.value) - roundsFor(b.value)),
  );
</script>

<Choice
  label={t('sweethearts.setup.length')}
  options={lengths}
  value={choices.roundsEach ?? usual}
  onchange={(roundsEach) => onchoose({ roundsEach })}
/>
<Choice
  label={t('sweethearts.way.title')}
  options={wayOptions()}
  value={options.way}
  isExplained
  onchange={(way) => onchoose({ way })}
/>
<Toggle
  label={t('sweethearts.blind-date')}
  text={t('sweethearts.blind-date.text')}
  checked={choices.blindDate ?? false}
  onchange={(blindDate) => onchoose({ blindDate })}
/>
