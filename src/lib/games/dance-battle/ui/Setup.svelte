<script lang="ts">
  import { untrack } from 'svelte';
  import type { SetupProps } from '../../../play/game-ui';
  import Choice from '../../../table/Choice.svelte';
  import Toggle from '../../../table/Toggle.svelte';
  import type { DanceBattle } from '../types';
  import CoupleStats from './CoupleStats.svelte';
  import ShieldMap from './ShieldMap.svelte';

  const CROWD = 6;
  const SCORING = [
    { value: 'each', label: 'Each partner', text: 'Each partner who succeeds earns the points.' },
    {
      value: 'both',
      label: 'Both or nothing',
      text: 'The points are earned once, and only if both succeed.',
    },
  ] as const;

  let { players = $bindable(), rules = $bindable() }: SetupProps<DanceBattle> = $props();
  let chosenSuddenDeath: boolean | null = $state(null);
  let wantsStats = $state(false);
  const isCrowded = $derived(players.length > CROWD);
  const suddenDeath = $derived(chosenSuddenDeath ?? isCrowded);
  const hasStats = $derived(
    wantsStats ||
      players.some(
        ({ dex, int, nobility, partners }) => (dex ?? int ?? nobility ?? partners) !== undefined,
      ),
  );

  $effect(() => {
    rules = { ...untrack(() => rules), suddenDeath };
  });

  function setStats(isOn: boolean): void {
    wantsStats = isOn;
    if (!isOn)
      players = players.map(({ name, id, token, computer }) => ({ name, id, token, computer }));
  }
</script>

<Toggle
  label="Game master"
  text="Give each couple its partners and abilities. Off, all are equal."
  checked={hasStats}
  onchange={setStats}
/>
{#if hasStats}
  {#each players as couple, seat (seat)}
    <CoupleStats {couple} onchange={(change) => (players[seat] = { ...couple, ...change })} />
  {/each}
{/if}
<Choice
  label="Scoring"
  options={[...SCORING]}
  value={rules.scoring ?? 'each'}
  onchange={(scoring) => (rules = { ...rules, scoring })}
/>
<Toggle
  label="Sudden death"
  text="In the Duel, all who tie for lowest are out.{isCrowded
    ? ' Suggested for more than six couples, whose ties can otherwise go on all night.'
    : ''}"
  checked={suddenDeath}
  onchange={(isOn) => (chosenSuddenDeath = isOn)}
/>
<ShieldMap shields={rules.shields} onchange={(shields) => (rules = { ...rules, shields })} />
