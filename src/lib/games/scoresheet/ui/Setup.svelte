<script lang="ts">
  import type { SetupProps } from '../../../play/game-ui';
  import Choice from '../../../table/Choice.svelte';
  import type { Scoresheet } from '../rules';

  const GOALS = [
    { value: false, label: 'Highest total' },
    { value: true, label: 'Lowest total' },
  ];

  let { rules = $bindable() }: SetupProps<Scoresheet> = $props();
</script>

<Choice
  label="The winner has the"
  options={GOALS}
  value={rules.lowestWins ?? false}
  onchange={(lowestWins) => (rules = { lowestWins })}
/>
