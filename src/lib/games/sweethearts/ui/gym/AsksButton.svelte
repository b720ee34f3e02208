<script lang="ts">
  import Icon from '../../../../components/controls/Icon.svelte';
  import Modal from '../../../../components/controls/Modal.svelte';
  import type { Snapshot } from '../../../../engine/director';
  import { t } from '../../../../language/messages.svelte';
  import type { Sweethearts } from '../../types';
  import AskGrid from './AskGrid.svelte';

  const { snapshot }: { snapshot: Snapshot<Sweethearts> } = $props();
  let isOpen = $state(false);
</script>

<button class="button quiet" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
  <Icon name="grid" />{t('sweethearts.asks.title')}
</button>

{#if isOpen}
  <Modal
    title={t('sweethearts.asks.title')}
    isWide={snapshot.players.length > 8}
    onclose={() => (isOpen = false)}
  >
    <AskGrid {snapshot} />
  </Modal>
{/if}

<style>
  button {
    --icon: 18px;
    gap: 6px;
    padding: 0 var(--s2);
    outline-color: currentColor;
    outline-offset: -3px;
    color: inherit;
    font-size: clamp(13px, 2.6cqmin, 18px);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  /* The punch table also has to hold the die and its rolls. */
  @container scene (max-width: 480px) {
    button {
      flex: none;
      max-width: 9.2em;
      padding-inline: var(--s1);
      line-height: 1.15;
    }
  }
</style>
