<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../components/controls/Icon.svelte';
  import { t } from '../../language/messages.svelte';

  const LENGTH = 3;
  const DIGITS = [...'1234567890'];

  interface Props {
    title: string;
    text: string;
    /** The digits so far are dropped whenever this changes. */
    attempt: string;
    onenter(pin: string): void;
    children: Snippet;
  }

  const { title, text, attempt, onenter, children }: Props = $props();
  let digits = $derived.by(() => {
    void attempt;
    return '';
  });

  function press(digit: string): void {
    const pin = digits + digit;
    digits = pin.length < LENGTH ? pin : '';
    if (pin.length === LENGTH) onenter(pin);
  }
</script>

<div class="pad stack" data-meaning={attempt}>
  <h2 tabindex="-1" data-focus>{title}</h2>
  <p class="muted" role="status">{text}</p>
  <p
    class="dots unmirrored"
    role="img"
    aria-label={t('pin.digits', { entered: digits.length, length: LENGTH })}
  >
    {'●'.repeat(digits.length).padEnd(LENGTH, '○')}
  </p>
  <div class="keys unmirrored" role="group" aria-label={t('pin.name')}>
    {#each DIGITS as digit (digit)}
      <button class={['button big', { zero: digit === '0' }]} onclick={() => press(digit)}>
        {digit}
      </button>
    {/each}
    <button
      class="button big"
      aria-label={t('pin.delete')}
      disabled={digits === ''}
      onclick={() => (digits = digits.slice(0, -1))}
    >
      <Icon name="backspace" />
    </button>
  </div>
  <div class="row">{@render children()}</div>
</div>

<style>
  .pad {
    gap: var(--s2);
    align-content: safe center;
    max-width: 26rem;
    height: 100%;
    margin: auto;
    padding: var(--s3);
    overflow: auto;
    text-align: center;
  }

  .dots {
    font-size: var(--text-l);
    letter-spacing: 0.3em;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 6px;
  }

  .zero {
    grid-column: 2;
  }

  /* A phone on its side has no room for four rows. */
  @container (max-height: 24rem) {
    .keys {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }

    .zero {
      grid-column: auto;
    }
  }

  .row {
    justify-content: center;
  }
</style>
