<script lang="ts">
  import Confirm from '../../../components/controls/Confirm.svelte';
  import type { Action } from '../../../engine/director';
  import { t } from '../../../language/messages.svelte';
  import type { Gatecrasher } from '../types';

  const { label, submit }: { label: string; submit(action: Action<Gatecrasher>): void } = $props();
  let isAsking = $state(false);
</script>

<button class="button quiet" onclick={() => (isAsking = true)}>{label}</button>
{#if isAsking}
  <Confirm
    title={t('gatecrasher.scrap.title')}
    yes={t('gatecrasher.scrap.button')}
    onyes={() => submit({ moves: [{ type: 'scrap' }] })}
    onclose={() => (isAsking = false)}
  >
    <p>{t('gatecrasher.scrap.text')}</p>
  </Confirm>
{/if}

<style>
  button.button.quiet {
    flex: none;
    justify-self: center;
    max-width: 100%;
    padding: 0 var(--s2);
    font-size: var(--text-s);
  }
</style>
