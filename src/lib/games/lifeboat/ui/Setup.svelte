<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import Toggle from '../../../components/controls/Toggle.svelte';
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { roundCount } from '../rules';
  import { type Choices, seatsFor, VOYAGES } from '../setup';
  import type { Lifeboat } from '../types';
  import BagChoice from './real/BagChoice.svelte';

  const { players, choices, onchoose }: SetupProps<Lifeboat, Choices> = $props();

  const voyages = $derived(
    (Object.keys(VOYAGES) as (keyof typeof VOYAGES)[]).map((voyage) => {
      const draw = VOYAGES[voyage];
      return {
        value: draw,
        label: t(`lifeboat.setup.voyage.${voyage}`),
        text: t('lifeboat.setup.length', { draw, rounds: roundCount(draw) }),
      };
    }),
  );

  const candies = $derived([
    {
      value: false,
      label: t('lifeboat.setup.on-screen'),
      text: t('lifeboat.setup.on-screen.text'),
    },
    { value: true, label: t('lifeboat.setup.real') },
  ]);
</script>

<Choice
  label={t('lifeboat.setup.voyage')}
  options={voyages}
  value={choices.draw}
  onchange={(draw) => onchoose({ draw })}
/>
<Choice
  label={t('lifeboat.setup.candies')}
  options={candies}
  value={choices.realCandies}
  onchange={(realCandies) => onchoose({ realCandies })}
/>
{#if choices.realCandies}
  <BagChoice
    colors={choices.colors}
    seats={seatsFor(players)}
    onchange={(colors) => onchoose({ colors })}
  />
{/if}
<Toggle
  label={t('lifeboat.setup.blind')}
  text={t(choices.realCandies ? 'lifeboat.setup.blind.real' : 'lifeboat.setup.blind.text')}
  checked={choices.blindWorkers}
  onchange={(blindWorkers) => onchoose({ blindWorkers })}
/>
{#if !choices.realCandies}
  <Toggle
    label={t('lifeboat.setup.tie')}
    text={t('lifeboat.setup.tie.text')}
    checked={choices.tieBreak}
    onchange={(tieBreak) => onchoose({ tieBreak })}
  />
{/if}
<Toggle
  label={t('lifeboat.setup.gentle')}
  text={t('lifeboat.setup.gentle.text')}
  checked={choices.isGentle}
  onchange={(isGentle) => onchoose({ isGentle })}
/>
