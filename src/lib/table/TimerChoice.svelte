<script lang="ts">
  import Choice from './Choice.svelte';
  import { formatLength, TIMER_PRESETS } from './timer';

  interface Props {
    label?: string;
    seconds: number;
    canBeOff?: boolean;
    onchange(seconds: number): void;
  }

  const { label = 'Round timer', seconds, canBeOff = true, onchange }: Props = $props();
  const presets = TIMER_PRESETS.map((value) => ({ value, label: formatLength(value) }));
</script>

<Choice
  {label}
  options={canBeOff ? [{ value: 0, label: 'Off' }, ...presets] : presets}
  value={seconds}
  {onchange}
/>
