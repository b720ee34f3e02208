<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import Confirm from '../../../components/controls/Confirm.svelte';
  import Icon from '../../../components/controls/Icon.svelte';
  import Modal from '../../../components/controls/Modal.svelte';
  import NumberPad from '../../../components/controls/NumberPad.svelte';
  import { TUMBLE_MS } from '../../../components/dice/die-drawing';
  import PlayerPicker from '../../../components/players/PlayerPicker.svelte';
  import type { Seat } from '../../../engine/game';
  import { ofType } from '../../../engine/lists';
  import CorrectButton from '../../../game-kit/CorrectButton.svelte';
  import Countdown from '../../../game-kit/Countdown.svelte';
  import type { Play } from '../../../game-kit/game-ui';
  import GoOn from '../../../game-kit/GoOn.svelte';
  import { whileRolling } from '../../../game-kit/rolling.svelte';
  import TableLayout from '../../../game-kit/TableLayout.svelte';
  import { t } from '../../../language/messages.svelte';
  import type { Typed } from '../../../runner/corrections';
  import { legalDeclarations } from '../legal';
  import type { Move, Sweethearts } from '../types';
  import { nextLabel, offeredNote, unreadHolders } from './caption';
  import Declare from './Declare.svelte';
  import Scene from './gym/Scene.svelte';
  import { spotlightOf } from './spotlight';
  import { typedNumbers, typedValues } from './typed';
  import { wayOptions } from './ways';

  /** The dock fades back in as the die settles. */
  const UNSEEN_MS = TUMBLE_MS * 0.8;

  const { play }: { play: Play<Sweethearts> } = $props();
  const { snapshot, names, cue } = $derived(play);
  const { view, options, draft } = $derived(snapshot);
  const step = $derived(cue.kind === 'pause' ? (`${cue.pause.type}-pause` as const) : view.phase);
  const isCount = $derived(cue.kind === 'pause' && cue.pause.endsBy === 'count');
  const button = $derived(nextLabel(play));
  const offer = $derived(offeredNote(play));
  const player = $derived(view.pending[0]);
  const fingers = $derived(typedNumbers(play));
  const shown = $derived.by(() => {
    if (draft?.round !== view.round || step !== 'number') return {};
    const corrected = Object.values(fingers).map(({ move }) => [move.player, move.number]);
    return { ...draft.shown, ...Object.fromEntries(corrected) };
  });
  const lastRoll = $derived.by(() => {
    const latest = snapshot.events.findLast(
      ({ type }) => type === 'roll' || type === 'roll-off' || type === 'numbers',
    );
    return latest?.type === 'numbers' ? undefined : play.typed.find(({ at }) => at === latest?.at);
  });
  const isDice = $derived(step === 'roll' || step === 'roll-off');
  const isRolling = whileRolling(
    () => (play.preferences.realDice ? 0 : view.floor.rollCount),
    UNSEEN_MS,
  );
  const declarer = $derived(step === 'declare' && cue.kind === 'table' ? player : null);
  // Each player's turn starts again from the list of actions.
  let isGossiping = $derived.by(() => (void [declarer, snapshot.events.length], false));
  const asking = $derived.by(() => {
    if (declarer === null || isGossiping) return undefined;
    const seats = ofType(legalDeclarations(view, player), 'dance').map(({ partner }) => partner);
    const onpick = (partner: Seat): void =>
      play.submit({ moves: [{ type: 'dance', player, partner }] });
    return seats.length > 0 ? { seats, onpick } : undefined;
  });
  const openNotes = $derived(
    isGossiping
      ? ofType(legalDeclarations(view, player), 'gossip').map(({ rumor }) => rumor)
      : undefined,
  );
  let dialog: 'way' | 'reveal' | null = $state(null);

  function enterNumber(number: number): void {
    play.submit({
      moves: [{ type: 'number', player, number }],
      draft: { round: view.round, shown: { ...shown, [player]: number } },
      isTyped: true,
    });
  }

  function enterRoll(value: number): void {
    play.submit({
      moves: [step === 'roll' ? { type: 'roll', value } : { type: 'roll-off', player, value }],
      isTyped: true,
    });
  }

  function proceed(): void {
    if (isDice) play.roll();
    else if (step === 'reveal') dialog = 'reveal';
    else if (isCount) play.moveOn();
    else play.resume();
  }
</script>

{#snippet countdown()}<Countdown />{/snippet}

{#snippet fingersPad()}
  <NumberPad label={t('sweethearts.number.label')} highest={10} onpick={enterNumber} />
{/snippet}
{#snippet d10()}
  <NumberPad label={t('sweethearts.roll.label')} highest={10} onpick={enterRoll} />
{/snippet}

{#snippet correction(typed?: Typed<Move>)}
  {#if typed}<CorrectButton
      typed={typedValues(typed.move, names)[0]}
      onclick={() => play.correct(typed.at)}
    />{/if}
{/snippet}
{#snippet overNumber(seat: Seat)}{@render correction(fingers[seat])}{/snippet}
{#snippet overDie()}{@render correction(step === 'number' ? undefined : lastRoll)}{/snippet}

<div>
  <TableLayout
    {play}
    note={isGossiping ? t('sweethearts.act.gossip.which') : undefined}
    pad={step === 'number' ? fingersPad : isDice && play.preferences.realDice ? d10 : undefined}
    held={isRolling() ? 'unseen' : undefined}
  >
    {#snippet scene()}
      <Scene
        {snapshot}
        {names}
        numbers={step === 'number' || step === 'count-pause' ? shown : undefined}
        {asking}
        {openNotes}
        onnote={(rumor) => play.submit({ moves: [{ type: 'gossip', player, rumor }] })}
        spotlight={spotlightOf(play)}
        {overNumber}
        {overDie}
        middle={isCount ? countdown : undefined}
      />
    {/snippet}

    {#if step === 'declare'}
      <Declare
        {snapshot}
        {names}
        seat={player}
        bind:isGossiping
        onpick={(move) => play.submit({ moves: [move] })}
      />
    {:else if step === 'reveal' && unreadHolders(snapshot).length > 0}
      <PlayerPicker
        label={t('sweethearts.last-call.holders')}
        players={snapshot.players}
        seats={unreadHolders(snapshot)}
        onpick={play.peek}
      />
    {/if}

    {#snippet actions()}
      {#if step === 'call-pause'}
        <button class="button way" onclick={() => (dialog = 'way')}>
          <span>
            <small>{t('sweethearts.way.button')}</small><br />{t(`sweethearts.way.${options.way}`)}
          </span>
          <Icon name="down" />
        </button>
      {/if}
      {#if offer}
        <button class="button big" onclick={() => play.submit({ moves: [offer] })}>
          <span class="clip">{t('sweethearts.offer.button', { holder: names[offer.player] })}</span>
        </button>
      {/if}
      {#if button}<GoOn label={button} onclick={proceed} />{/if}
    {/snippet}
  </TableLayout>
</div>

{#if dialog === 'way'}
  <Modal title={t('sweethearts.way.title')} onclose={() => (dialog = null)}>
    <Choice
      label={t('sweethearts.way.from-now')}
      options={wayOptions()}
      value={options.way}
      isExplained
      onchange={(way) => play.setPreferences({ options: { ...options, way } })}
    />
  </Modal>
{:else if dialog === 'reveal'}
  <Confirm
    title={t('sweethearts.last-call.confirm')}
    yes={t('sweethearts.last-call.yes')}
    onyes={() => play.submit({ moves: [{ type: 'reveal' }] })}
    onclose={() => (dialog = null)}
  >
    <p>{t('sweethearts.last-call.warning')}</p>
  </Confirm>
{/if}

<style>
  div {
    --scene-least: 212px;
    /* The news comes and goes, and the guests should not jump when it does. */
    --text-lines: 3;
    display: contents;
  }

  .button.button.way {
    --icon: 14px;
    flex: 0 1 auto;
    gap: var(--s1);
    font-size: var(--text-s);
  }

  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
