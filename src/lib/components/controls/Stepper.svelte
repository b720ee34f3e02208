<script lang="ts">
  import { formatScore, signed } from '../../language/format';
  import { t } from '../../language/messages.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    /** For a modifier, which is written with its sign. */
    isSigned?: boolean;
    onchange(value: number): void;
  }

  const { label, value, min, max, isSigned = false, onchange }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  <span class="label">{label}</span>
  <button
    class="button icon"
    aria-label={t('stepper.less', { label })}
    disabled={value <= min}
    onclick={() => onchange(value - 1)}
  >
    <Icon name="minus" />
  </button>
  <output class="display">{isSigned ? signed(value) : formatScore(value)}</output>
  <button
    class="button icon"
    aria-label={t('stepper.more', { label })}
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
