<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import NumberPad from '../../components/controls/NumberPad.svelte';
  import type { GameUi } from '../../game-kit/game-ui';
  import { listSeats } from '../../language/format';
  import { t } from '../../language/messages.svelte';
  import { correct, type Loss, lossOf } from '../../runner/corrections';
  import type { Session } from '../session.svelte';

  interface Props {
    session: Session;
    ui: GameUi;
    at: number;
    part: number;
    onclose(): void;
  }

  const { session, ui, at, part, onclose }: Props = $props();
  // Another tab's game may take this one's place while the dialog is open.
  const move = untrack(() => session.match.moves[at]);
  const typed = $derived(ui.typedValues!(move, session.names)[part]);

  let proposed: { value: number; loss: Loss } | null = $state.raw(null);

  function apply(value: number): void {
    const correction = { at, move: typed.withValue(value) };
    void session.rearrange((match) => correct(match, correction));
    onclose();
  }

  function pick(value: number): void {
    if (value === typed.value) return onclose();
    const loss = lossOf(session.match, { at, move: typed.withValue(value) });
    if (loss.moveCount === 0) apply(value);
    else proposed = { value, loss };
  }
</script>

<Modal title={t('correct.title')} {onclose}>
  {#if !proposed}
    <p>{t('correct.ask', { what: typed.label, value: typed.value })}</p>
    <NumberPad
      label={t('correct.pad')}
      highest={typed.highest}
      selected={typed.value}
      onpick={pick}
    />
  {:else if proposed.loss.hasSeenSecret}
    <p role="alert">{t('fault.secret-was-seen')}</p>
    <button class="button" onclick={() => (proposed = null)}>{t('correct.back')}</button>
  {:else}
    {const { value, loss } = $derived(proposed)}
    <p role="alert">{t('correct.drops', { value, count: loss.moveCount })}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul tabindex="0">
      {#each loss.events.flatMap((event) => ui.describe(event, session.names) ?? []) as line, index (index)}<li>
          {line}
        </li>{/each}
      {#if loss.secretsOf.length > 0}<li>
          {t('correct.secrets', { names: listSeats(loss.secretsOf, session.names) })}
        </li>{/if}
    </ul>
    <div class="row">
      <button class="button" onclick={() => (proposed = null)}>{t('correct.back')}</button>
      <button class="button primary" onclick={() => apply(value)}>{t('correct.yes')}</button>
    </div>
  {/if}
</Modal>

<style>
  ul {
    max-height: 14em;
    padding-inline-start: 1.2em;
    overflow: auto;
    font-size: var(--text-s);
  }

  .row button {
    flex: 1 1 auto;
  }
</style>
