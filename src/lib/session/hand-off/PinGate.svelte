<script lang="ts">
  import { t } from '../../language/messages.svelte';
  import type { NewPin } from '../../runner/pins';
  import PinPad from './PinPad.svelte';

  /** Checks a player's PIN, or has them choose one. */
  interface Props {
    name: string;
    pin?: string;
    /** There is no PIN, and only a reset may make one. */
    needsReset: boolean;
    onpass(newPin?: NewPin): void;
    onback(): void;
  }

  const { name, pin, needsReset, onpass, onback }: Props = $props();
  let isReset = $state(false);
  let isAskingReset = $state(false);
  let firstTry: string | null = $state(null);
  let mistakes = $state(0);

  const isChoosing = $derived(isReset || !pin);

  const step = $derived(!isChoosing ? 'enter' : firstTry === null ? 'choose' : 'repeat');

  function enter(digits: string): void {
    if (isChoosing && firstTry === null) firstTry = digits;
    else if (digits === (isChoosing ? firstTry : pin))
      onpass(isChoosing ? { digits, isReset } : undefined);
    else [firstTry, mistakes] = [null, mistakes + 1];
  }
</script>

{#if isAskingReset || (needsReset && !isReset)}
  <div class="reset stack">
    <h2 tabindex="-1" data-focus>{t('pin.reset-title')}</h2>
    <p>{needsReset ? t('pin.imported') : t('pin.reset-text', { name })}</p>
    <div class="row">
      <button class="button" onclick={needsReset ? onback : () => (isAskingReset = false)}>
        {t('dialog.not-now')}
      </button>
      <button
        class="button primary"
        onclick={() => ([isReset, isAskingReset, mistakes] = [true, false, 0])}
      >
        {t('pin.reset')}
      </button>
    </div>
  </div>
{:else}
  <PinPad
    title={t(`pin.${step}`, { name })}
    text={mistakes > 0 && step !== 'repeat' ? t(`pin.${step}.wrong`) : t(`pin.${step}.text`)}
    attempt="{step} {mistakes}"
    onenter={enter}
  >
    <button class="button quiet" onclick={onback}>{t('pin.back')}</button>
    {#if !isChoosing}<button class="button quiet" onclick={() => (isAskingReset = true)}>
        {t('pin.forgot')}
      </button>{/if}
  </PinPad>
{/if}

<style>
  .reset {
    align-content: safe center;
    max-width: 26rem;
    height: 100%;
    margin: auto;
    padding: var(--s3);
    overflow: auto;
    text-align: center;
  }

  .reset button {
    flex: 1 1 auto;
  }
</style>
