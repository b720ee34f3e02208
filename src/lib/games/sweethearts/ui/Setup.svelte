<script lang="ts">
  import type { SetupProps } from '../../../play/game-ui';
  import Choice from '../../../table/Choice.svelte';
  import { defaultWay } from '../director';
  import { ROUNDS_PER_PLAYER, type Sweethearts } from '../types';
  import { WAY_OPTIONS } from './words';

  const LENGTHS = ['Taster', 'Short', 'Medium', 'Full'];
  const TASTER_ROUNDS = 2;

  let {
    players = $bindable(),
    rules = $bindable(),
    options = $bindable(),
  }: SetupProps<Sweethearts> = $props();
  let roundsEach = $state(ROUNDS_PER_PLAYER);
  const seats = $derived(Math.min(16, Math.max(4, players.length)));
  const roundsFor = (each: number): number => each * seats || TASTER_ROUNDS;

  $effect(() => {
    rules = { rounds: roundsFor(roundsEach) };
  });
</script>

<Choice
  label="Length"
  options={LENGTHS.map((label, value) => ({
    value,
    label,
    text: `${roundsFor(value)} rounds.`,
  })).reverse()}
  value={roundsEach}
  onchange={(each) => (roundsEach = each)}
/>
<Choice
  label="Picking numbers"
  options={WAY_OPTIONS}
  value={options.way ?? defaultWay(seats)}
  isExplained
  onchange={(way) => (options = { way })}
/>
