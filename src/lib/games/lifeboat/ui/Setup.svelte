<script lang="ts">
  import type { SetupProps } from '../../../play/game-ui';
  import Choice from '../../../table/Choice.svelte';
  import Toggle from '../../../table/Toggle.svelte';
  import { roundCount } from '../rules';
  import type { Lifeboat } from '../types';

  const VOYAGES = Object.entries({ Dash: 8, Short: 14, Standard: 20, Long: 29 }).map(
    ([label, value]) => ({
      label,
      value,
      text: `${value} candies a player, for ${roundCount(value) === 1 ? 'one round' : `${roundCount(value)} rounds`}.`,
    }),
  );

  let { rules = $bindable() }: SetupProps<Lifeboat> = $props();
</script>

<Choice
  label="Voyage"
  options={VOYAGES}
  value={rules.draw ?? 20}
  onchange={(draw) => (rules = { ...rules, draw })}
/>
<Toggle
  label="Blind workers"
  text="Chance picks the workers. It’s much quicker."
  checked={rules.blindWorkers ?? false}
  onchange={(blindWorkers) => (rules = { ...rules, blindWorkers })}
/>
