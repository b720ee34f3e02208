<script lang="ts">
  import { flushSync } from 'svelte';
  import Icon from '../../components/controls/Icon.svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import type { GameUi } from '../../game-kit/game-ui';
  import { t } from '../../language/messages.svelte';
  import ExportCsv from '../export/ExportCsv.svelte';
  import type { Session } from '../session.svelte';
  import CopyStory from './CopyStory.svelte';
  import { storyOf } from './story';

  /** One button, and behind it every way to take a result away. */
  interface Props {
    session: Session;
    ui: GameUi;
    date: string;
    onpicture(): void;
  }

  const { session, ui, date, onpicture }: Props = $props();
  let isOpen = $state(false);
  let opener: HTMLElement;

  // An open dialog would be printed over the first page.
  function printResult(): void {
    flushSync(() => (isOpen = false));
    opener.focus();
    print();
  }
</script>

<button class="button" aria-haspopup="dialog" bind:this={opener} onclick={() => (isOpen = true)}>
  <Icon name="save" />{t('result.keep')}
</button>
{#if isOpen}
  <Modal title={t('result.keep')} onclose={() => (isOpen = false)}>
    <button class="button" onclick={onpicture}>{t('result.share')}</button>
    {#if ui.story}<CopyStory write={() => storyOf(session.match, ui, session.names, date)} />{/if}
    <button class="button" onclick={printResult}>{t('result.print')}</button>
    <ExportCsv {session} {ui} />
  </Modal>
{/if}
