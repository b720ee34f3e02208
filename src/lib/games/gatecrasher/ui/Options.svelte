<script lang="ts">
  import * as v from 'valibot';
  import Choice from '../../../components/controls/Choice.svelte';
  import type { OptionsProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { crasherCount, mostCrashers } from '../deal';
  import { ARGUMENT_SECONDS, argumentSeconds } from '../pauses';
  import type { Gatecrasher } from '../types';
  import { wordChoiceSchema } from '../words';
  import WordOptions from '../words/WordOptions.svelte';
  import { argumentLength } from './setup-ui';

  const { options, playing, onchange }: OptionsProps<Gatecrasher> = $props();
  const lengths = $derived(
    ARGUMENT_SECONDS.map((value) => ({ value, label: argumentLength(value) })),
  );
</script>

{#if mostCrashers(playing) > 1}
  <Choice
    label={t('gatecrasher.setup.crashers')}
    options={[
      { value: 1, label: t('gatecrasher.setup.crashers.one') },
      {
        value: 2,
        label: t('gatecrasher.setup.crashers.two'),
        text: t('gatecrasher.setup.crashers.text'),
      },
    ]}
    value={crasherCount(playing, options.crashers)}
    onchange={(crashers) => onchange({ ...options, crashers })}
  />
{/if}
<WordOptions
  choice={v.parse(wordChoiceSchema, options.words)}
  onchange={(words) => onchange({ ...options, words })}
/>
<Choice
  label={t('gatecrasher.setup.argument')}
  options={lengths}
  value={options.seconds ?? argumentSeconds(playing)}
  onchange={(seconds) => onchange({ ...options, seconds })}
/>
