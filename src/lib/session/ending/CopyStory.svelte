<script lang="ts">
  import Icon from '../../components/controls/Icon.svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import { copyText } from '../../device/files/clipboard';
  import { t } from '../../language/messages.svelte';

  const CONFIRM_MS = 3000;

  const { write }: { write(): string } = $props();
  let isCopied = $state(false);
  /** The story, once the browser has refused to copy it. */
  let byHand: string | null = $state(null);

  async function copy(): Promise<void> {
    const story = write();
    isCopied = await copyText(story);
    byHand = isCopied ? null : story;
  }

  $effect(() => {
    if (!isCopied) return;
    const timeout = setTimeout(() => (isCopied = false), CONFIRM_MS);
    return () => clearTimeout(timeout);
  });
</script>

<button class="button" onclick={copy}>
  <!-- Both labels take up room, so that the button keeps its size. -->
  <span class={{ unseen: isCopied }}>{t('story.copy')}</span>
  <span class={{ unseen: !isCopied }}><Icon name="check" />{t('story.copied')}</span>
</button>
<span class="sr-only" aria-live="polite">{isCopied ? t('story.copied') : ''}</span>
{#if byHand !== null}
  <Modal title={t('story.title')} onclose={() => (byHand = null)}>
    <p>{t('story.by-hand')}</p>
    <textarea
      class="field"
      rows="12"
      readonly
      aria-label={t('story.title')}
      value={byHand}
      onfocus={({ currentTarget }) => currentTarget.select()}></textarea>
  </Modal>
{/if}

<style>
  button {
    display: grid;
  }

  button > span {
    display: flex;
    grid-area: 1 / 1;
    gap: var(--s1);
    align-items: center;
    justify-content: center;
  }

  .unseen {
    visibility: hidden;
  }
</style>
