<script lang="ts">
  import Icon from './Icon.svelte';
  import { formatScore } from './words';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange(value: number): void;
  }

  const { label, value, min, max, onchange }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  <span class="label">{label}</span>
  <button
    class="button icon"
    aria-label="{label}: less"
    disabled={value <= min}
    onclick={() => onchange(value - 1)}
  >
    <Icon name="minus" />
  </button>
  <output class="display">{formatScore(value)}</output>
  <button
    class="button icon"
    aria-label="{label}: more"
    disabled={value >= max}
    onclick={() => onchange(value + 1)}
  >
    <Icon name="plus" />
  </button>
</div>

<style>
  .row {
    flex-wrap: nowrap;
    gap: var(--s1);
  }

  .label {
    flex: 1;
    min-width: 0;
    font-weight: 600;
  }

  output {
    min-width: 2em;
    font-size: var(--text-l);
    text-align: center;
  }
</style>
