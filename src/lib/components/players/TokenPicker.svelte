<script lang="ts">
  import { range } from '../../engine/lists';
  import { t } from '../../language/messages.svelte';
  import { cleanName } from '../../players/names';
  import { TOKEN_COUNT, tokenLook } from '../../players/tokens';
  import Character from './Character.svelte';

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
      <Character
        player={{ name: cleanName(name), token: option }}
        pose={option === token ? 'cheer' : 'stand'}
      />
    </button>
  {/each}
</div>

<style>
  .tokens {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--target), 1fr));
    gap: var(--s1);
  }

  .tokens button {
    --figure: 50px;
    padding-block: 2px;
    border: 2px solid transparent;
  }

  /* The accent would swallow a character of its own color. */
  .tokens button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--glow);
  }

  .tokens button:disabled {
    background: none;
    opacity: 0.25;
  }
</style>
