<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../language/messages.svelte';
  import Modal from './Modal.svelte';

  /** Only for what undo cannot take back: revealing and deleting. */
  interface Props {
    title: string;
    yes: string;
    onyes(): void;
    onclose(): void;
    children: Snippet;
  }

  const { title, yes, onyes, onclose, children }: Props = $props();

  function agree(): void {
    onyes();
    onclose();
  }
</script>

<Modal {title} {onclose}>
  {@render children()}
  <div class="row">
    <button class="button" onclick={onclose}>{t('dialog.not-now')}</button>
    <button class="button primary" onclick={agree}>{yes}</button>
  </div>
</Modal>

<style>
  button {
    flex: 1 1 auto;
  }
</style>
