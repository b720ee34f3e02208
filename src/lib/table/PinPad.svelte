<script lang="ts">
  import type { Snippet } from 'svelte';

  const LENGTH = 3;
  const DIGITS = [...'1234567890'];

  interface Props {
    title: string;
    text: string;
    onenter(pin: string): void;
    children: Snippet;
  }

  const { title, text, onenter, children }: Props = $props();
  let digits = $state('');

  function press(digit: string): void {
    const pin = digits + digit;
    digits = pin.length < LENGTH ? pin : '';
    if (pin.length === LENGTH) onenter(pin);
  }
</script>

<div class="pad stack">
  <h2 tabindex="-1" data-focus>{title}</h2>
  <p class="muted" role="status">{text}</p>
  <p class="dots" role="img" aria-label="{digits.length} of {LENGTH} digits">
    {'●'.repeat(digits.length).padEnd(LENGTH, '○')}
  </p>
  <div class="keys" role="group" aria-label="PIN">
    {#each DIGITS as digit (digit)}
      <button class="button big" onclick={() => press(digit)}>{digit}</button>
    {/each}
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
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 6px;
  }

  .row {
    justify-content: center;
  }
</style>
