<script lang="ts">
  import { formatScore, signed } from '../../language/format';
  import { t } from '../../language/messages.svelte';
  import Rich from '../../language/Rich.svelte';
  import { describeCoins, nameOfKind } from './throw-words';
  import { COIN, droppedOf, type Throw, totalOf } from './throws';

  const { history }: { history: Throw[] } = $props();
</script>

{#snippet die(text: string)}<span class="muted">{text}</span>{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<ol class="history" aria-label={t('kit.rolls')} tabindex="0">
  {#each history as thrown (thrown)}
    {const dropped = $derived(droppedOf(thrown))}
    <li>
      {#if thrown.dice[0].sides === COIN}
        <span class="muted grow">{t('kit.coin')}</span><b>{describeCoins(thrown)}</b>
      {:else}
        <span class="values grow">
          {#each thrown.dice as { sides, value, wasHeld }, index (index)}
            {const state = $derived(
              dropped.includes(index) ? 'dropped' : wasHeld ? 'held' : 'rolled',
            )}
            <span class={['value', state]}>
              <Rich
                id={`kit.value.${state}`}
                values={{ die: nameOfKind(sides), value }}
                tags={{ die }}
              />
            </span>
          {/each}
          {#if thrown.modifier}<span>{signed(thrown.modifier)}</span>{/if}
        </span>
        <b>{formatScore(totalOf(thrown))}</b>
      {/if}
    </li>
  {/each}
</ol>

<style>
  .history {
    position: relative;
    max-height: 12rem;
    overflow: auto;
  }

  li {
    display: flex;
    gap: var(--s2);
    align-items: baseline;
    padding: var(--s1) var(--s2);
    border-top: 1px solid var(--line);
  }

  .values {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    align-items: baseline;
  }

  .value {
    padding: 0 6px;
    border: 1px solid transparent;
    border-radius: 6px;
    background: var(--raised);
    font-weight: 600;
    white-space: nowrap;
  }

  .muted {
    font-weight: 400;
  }

  .held {
    border-color: var(--accent);
  }

  .dropped {
    background: none;
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
