<script lang="ts">
  import Confirm from '../../table/Confirm.svelte';
  import PinPad from '../../table/PinPad.svelte';
  import PrivacyScreen from '../../table/PrivacyScreen.svelte';
  import type { GameUi, HandOff } from '../game-ui';
  import type { Session } from '../session.svelte';

  const { session, ui, handOff }: { session: Session; ui: GameUi; handOff: HandOff } = $props();
  const { kind, seat } = $derived(handOff);
  const { players, unseen, progress, table, notes, moves } = $derived(session.match);
  const pin = $derived(progress.pins[seat]);
  const left = $derived.by(() => {
    if (kind === 'peek') return null;
    if (kind === 'show') return unseen.length - 1;
    return session.moment.waiting.seats.filter((other) => !players[other].computer).length - 1;
  });

  let isAskingPin = $state(false);
  let isWrong = $state(false);
  let isResetting = $state(false);

  function open(): void {
    // A fresh choice shows no secret, so it needs no PIN. One that undo has reopened does.
    const isReopened = notes.some(
      (note) =>
        note.kind === 'took-back' && note.seat === seat && note.at > moves.length - players.length,
    );
    if (table.pins && (!pin || kind !== 'secret' || isReopened)) isAskingPin = true;
    else session.open();
  }

  function enter(entered: string): void {
    isWrong = Boolean(pin) && entered !== pin;
    if (!isWrong) session.open(pin ? undefined : entered);
  }
</script>

{#if isAskingPin}
  <PinPad
    title="{session.names[seat]}, {pin ? 'enter your PIN' : 'choose a PIN'}"
    text={isWrong
      ? 'That’s not it. Try again.'
      : pin
        ? 'The three digits that you chose.'
        : 'Three digits, to guard your secrets in this game.'}
    onenter={enter}
  >
    <button class="button quiet" onclick={() => (isAskingPin = false)}>Back</button>
    {#if pin}<button class="button quiet" onclick={() => (isResetting = true)}>
        Forgot it?
      </button>{/if}
  </PinPad>
{:else}
  <PrivacyScreen
    player={players[seat]}
    purpose={kind === 'peek'
      ? 'Look at your secrets. The look shows in the log.'
      : (ui.secrets?.purpose(session.moment, kind) ?? '')}
    onopen={open}
    {seat}
    {left}
  >
    {#if kind === 'peek'}<button class="button" onclick={session.putAway}>
        Back to the game
      </button>{/if}
  </PrivacyScreen>
{/if}

{#if isResetting}
  <Confirm
    title="Reset this PIN?"
    yes="Reset the PIN"
    onyes={() => {
      session.resetPin(seat);
      isWrong = false;
    }}
    onclose={() => (isResetting = false)}
  >
    <p>
      Ask the table first. {session.names[seat]} then chooses a new one, and the reset shows in the log.
    </p>
  </Confirm>
{/if}
