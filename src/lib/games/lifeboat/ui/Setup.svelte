<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import Toggle from '../../../components/controls/Toggle.svelte';
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { meta } from '../meta';
  import { roundCount } from '../rules';
  import { type Choices, VOYAGES } from '../setup';
  import type { Lifeboat } from '../types';
  import BagChoice from './real/BagChoice.svelte';

  const BAGS_EACH = 2;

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

  const { players, choices, onchoose }: SetupProps<Lifeboat, Choices> = $props();
  const seats = $derived(Math.min(meta.seats.max, Math.max(meta.seats.min, players.length)));
  const ways = $derived([
    {
      value: false,
      label: t('lifeboat.setup.on-screen'),
      text: t('lifeboat.setup.on-screen.text'),
    },
    {
      value: true,
      label: t('lifeboat.setup.real'),
      text: t('lifeboat.setup.real.text', { bags: BAGS_EACH * seats }),
    },
  ]);
</script>

<Choice
  label={t('lifeboat.setup.candies')}
  options={ways}
  value={choices.realCandies}
  onchange={(realCandies) => onchoose({ realCandies })}
/>
{#if choices.realCandies}
  {#if players.some(({ computer }) => computer)}
    <p class="muted">{t('lifeboat.setup.real.computers')}</p>
  {/if}
  <BagChoice colors={choices.colors} {seats} onchange={(colors) => onchoose({ colors })} />
{/if}
<Choice
  label={t('lifeboat.setup.voyage')}
  options={voyages}
  value={choices.draw}
  onchange={(draw) => onchoose({ draw })}
/>
<Toggle
  label={t('lifeboat.setup.blind')}
  text={t(choices.realCandies ? 'lifeboat.setup.blind.real' : 'lifeboat.setup.blind.text')}
  checked={choices.blindWorkers}
  onchange={(blindWorkers) => onchoose({ blindWorkers })}
/>
