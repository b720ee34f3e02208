<script lang="ts">
  import type { GameUi } from '../../game-kit/game-ui';
  import { isolate } from '../../language/bidi';
  import InLanguage from '../../language/InLanguage.svelte';
  import { t } from '../../language/messages.svelte';
  import { coversAfter } from '../../runner/computers';
  import type { HandOff } from '../../runner/match';
  import { pinStep } from '../../runner/pins';
  import type { Session } from '../session.svelte';
  import CoverWords from './CoverWords.svelte';
  import { holderOf } from './holder';
  import OpenButton from './OpenButton.svelte';
  import PassLines from './PassLines.svelte';
  import PinGate from './PinGate.svelte';
  import PrivacyScreen from './PrivacyScreen.svelte';

  interface Props {
    session: Session;
    ui: GameUi;
    handOff: HandOff;
    /** The other partner's, which `onswitch` changes to. */
    otherLanguage?: string;
    onswitch(): void;
  }

  const { session, ui, handOff, otherLanguage, onswitch }: Props = $props();
  const { kind, seat } = $derived(handOff);
  const { match, covers } = $derived(session);
  const { player, who } = $derived(holderOf(match, seat));
  const step = $derived(pinStep(match, handOff));

  const left = $derived(coversAfter(match, handOff));

  let isAskingPin = $state(false);

  function open(): void {
    if (step === 'none') void covers.open();
    else isAskingPin = true;
  }

  function openInOther(): void {
    open();
    onswitch();
  }
</script>

{#snippet buttons()}
  <OpenButton name={player.name} {who} onclick={open} />
  {#if otherLanguage}
    <InLanguage language={otherLanguage}>
      <OpenButton name={player.name} {who} onclick={openInOther} />
    </InLanguage>
  {/if}
{/snippet}

{#if isAskingPin}
  <PinGate
    {session}
    {seat}
    name={isolate(player.name)}
    needsReset={step === 'reset'}
    onpass={covers.open}
    onback={() => (isAskingPin = false)}
  />
{:else}
  <PrivacyScreen {player} {who} {seat} buttons={step === 'closed' ? undefined : buttons}>
    {#snippet translations()}<PassLines {session} {seat} />{/snippet}
    <CoverWords {session} {ui} {handOff} />
    {#if otherLanguage}
      <InLanguage language={otherLanguage}><CoverWords {session} {ui} {handOff} /></InLanguage>
    {/if}
    {#if left !== null}<p class="muted">
        {left === 0 ? t('cover.last') : t('cover.left', { left })}
      </p>{/if}
    <p class="sr-only">{t('cover.headphones')}</p>
    {#if kind === 'peek'}<button class="button" onclick={covers.putAway}>
        {t('cover.back')}
      </button>{/if}
  </PrivacyScreen>
{/if}
