<script lang="ts">
  import type { TableSettings } from '../../engine/record';
  import TimerChoice from '../../table/TimerChoice.svelte';
  import Toggle from '../../table/Toggle.svelte';

  /** The options that can be set at setup and changed during play. */
  interface Props {
    table: Pick<TableSettings, 'timerSeconds' | 'realDice'>;
    hasDice?: boolean;
    onchange(change: Partial<TableSettings>): void;
  }

  const { table, hasDice, onchange }: Props = $props();
</script>

<TimerChoice seconds={table.timerSeconds} onchange={(timerSeconds) => onchange({ timerSeconds })} />
{#if hasDice}
  <Toggle
    label="Real dice"
    text="Roll your own and tap in what they show."
    checked={table.realDice}
    onchange={(realDice) => onchange({ realDice })}
  />
{/if}
