<script lang="ts">
  import type { Level } from '../../engine/game';
  import { t } from '../../language/messages.svelte';
  import Choice from '../controls/Choice.svelte';

  const LEVELS: Level[] = ['gentle', 'sharp'];

  const { label, value, onchange }: { label: string; value: Level; onchange(level: Level): void } =
    $props();
</script>

<Choice
  {label}
  options={LEVELS.map((level) => ({
    value: level,
    label: t(`level.${level}`),
    text: t(`level.${level}.text`),
  }))}
  {value}
  {onchange}
/>
