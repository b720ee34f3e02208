<script lang="ts">
  import type { Play } from '../../../play/game-ui';
  import TableStage from '../../../play/ui/TableStage.svelte';
  import Choice from '../../../table/Choice.svelte';
  import Confirm from '../../../table/Confirm.svelte';
  import Countdown from '../../../table/Countdown.svelte';
  import Modal from '../../../table/Modal.svelte';
  import NumberPad from '../../../table/NumberPad.svelte';
  import PlayerPicker from '../../../table/PlayerPicker.svelte';
  import type { Sweethearts } from '../types';
  import Declare from './Declare.svelte';
  import { promptOf, unreadHolders } from './prompt';
  import Scene from './Scene.svelte';
  import { WAY_OPTIONS } from './words';

  const { play }: { play: Play<Sweethearts> } = $props();
  const { moment, names } = $derived(play);
  const { view, options, draft } = $derived(moment);
  const { step, title, text, button } = $derived(promptOf(play));
  const player = $derived(view.pending[0]);
  const shown = $derived(draft?.round === view.round && step === 'number' ? draft.shown : {});
  const isDice = $derived(step === 'roll' || step === 'roll-off');
  let dialog: 'way' | 'reveal' | null = $state(null);

  function enterNumber(number: number): void {
    play.act({
      moves: [{ type: 'number', player, number }],
      draft: { round: view.round, shown: { ...shown, [player]: number } },
    });
  }

  function enterRoll(value: number): void {
    play.act({
      moves: [step === 'roll' ? { type: 'roll', value } : { type: 'roll-off', player, value }],
    });
  }

  function proceed(): void {
    if (isDice) play.roll();
    else if (step === 'reveal') dialog = 'reveal';
    else if (step === 'count') play.resumeUnasked();
    else play.resume();
  }
</script>

{#snippet countdown()}<Countdown ondone={play.resumeUnasked} />{/snippet}

<TableStage {play} {title} {text} rollId={play.table.realDice ? 0 : view.floor.rollCount}>
  {#snippet scene()}
    <Scene
      {moment}
      {names}
      numbers={step === 'number' || step === 'count' ? shown : undefined}
      middle={step === 'count' ? countdown : undefined}
    />
  {/snippet}

  {#if step === 'number'}
    <NumberPad label="Number" highest={10} onpick={enterNumber} />
  {:else if isDice && play.table.realDice}
    <NumberPad label="The d10 shows" highest={10} onpick={enterRoll} />
  {:else if step === 'declare'}
    {#key player}<Declare
        {moment}
        {names}
        seat={player}
        onpick={(move) => play.act({ moves: [move] })}
      />{/key}
  {:else if step === 'reveal' && unreadHolders(moment).length > 0}
    <PlayerPicker
      label="Holders of unread rumors"
      players={moment.players}
      seats={unreadHolders(moment)}
      onpick={play.peek}
    />
  {/if}

  {#snippet actions()}
    {#if step === 'call'}
      <button class="button way" onclick={() => (dialog = 'way')}>
        <span>
          <small>Numbers</small><br />{WAY_OPTIONS.find(({ value }) => value === options.way)
            ?.label}
        </span>
      </button>
    {/if}
    {#if button && !(isDice && play.table.realDice)}
      <button class="button primary big" onclick={proceed}>{button}</button>
    {/if}
  {/snippet}
</TableStage>

{#if dialog === 'way'}
  <Modal title="Picking numbers" onclose={() => (dialog = null)}>
    <Choice
      label="From this round on"
      options={WAY_OPTIONS}
      value={options.way}
      isExplained
      onchange={(way) => play.setTable({ options: { way } })}
    />
  </Modal>
{:else if dialog === 'reveal'}
  <Confirm
    title="Reveal everything?"
    yes="Lights up"
    onyes={() => play.act({ moves: [{ type: 'reveal' }] })}
    onclose={() => (dialog = null)}
  >
    <p>This ends the game. Nobody can read a rumor for initials after it.</p>
  </Confirm>
{/if}

<style>
  .button.button.way {
    flex: 0 1 auto;
    font-size: var(--text-s);
  }

  small {
    font-weight: 400;
  }
</style>
