<script lang="ts">
  import { range } from '../../engine/lists';
  import { t } from '../../language/messages.svelte';
  import { cleanName } from '../../players/names';
  import { TOKEN_COUNT, tokenLook } from '../../players/tokens';
  import Token from './Token.svelte';

  let {
    name,
    token = $bindable(),
    taken = [],
  }: { name: string; token: number; taken?: number[] } = $props();
</script>

<div class="tokens" role="group" aria-label={t('regular.token')}>
  {#each range(TOKEN_COUNT) as option (option)}
    {const { shape, isHollow } = $derived(tokenLook(option))}
    <button
      class="button icon"
      aria-label={t(isHollow ? 'regular.dark-token' : 'regular.bright-token', { shape })}
      disabled={option !== token && taken.includes(option)}
      aria-pressed={option === token}
      onclick={() => (token = option)}
    >
      <Token player={{ name: cleanName(name), token: option }} />
    </button>
  {/each}
</div>

<style>
  .tokens {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    gap: 6px;
  }
</style>
