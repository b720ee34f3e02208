<script lang="ts">
  import { t } from '../../language/messages.svelte';
  import { TIMER_PRESETS } from '../../runner/timer';
  import Choice from '../controls/Choice.svelte';

  interface Props {
    label?: string;
    seconds: number;
    canBeOff?: boolean;
    onchange(seconds: number): void;
  }

  const { label, seconds, canBeOff = true, onchange }: Props = $props();
  const presets = $derived(
    TIMER_PRESETS.map((value) => ({
      value,
      label:
        value % 60 === 0
          ? t('timer.minutes', { minutes: value / 60 })
          : t('timer.seconds', { seconds: value }),
    })),
  );
</script>

<Choice
  label={label ?? t('timer.name')}
  options={canBeOff ? [{ value: 0, label: t('timer.off') }, ...presets] : presets}
  value={seconds}
  {onchange}
/>
