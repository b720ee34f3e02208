<script lang="ts">
  import { t } from '../language/messages.svelte';
  import type { TypedValue } from './game-ui';

  /** Lies over a typed value on the board, in the middle of its positioned parent. */
  const { typed, onclick }: { typed: Pick<TypedValue, 'label' | 'value'>; onclick(): void } =
    $props();
</script>

<button
  class="quiet"
  aria-label={t('correct.button', { what: typed.label, value: typed.value })}
  {onclick}
></button>

<style>
  button {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max(100%, var(--target));
    height: max(100%, var(--target));
    border-radius: var(--radius);
    translate: -50% -50%;
  }
</style>
