<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import NumberPad from '../../components/controls/NumberPad.svelte';
  import type { Tagged } from '../../engine/game';
  import type { GameUi } from '../../game-kit/game-ui';
  import { listSeats } from '../../language/format';
  import { t } from '../../language/messages.svelte';
  import { type Consequences, consequencesOf, correct } from '../../runner/corrections';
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
  const typed = $derived(ui.typedValues!.of(move, session.names)[part]);

  let proposed: (Consequences & { value: number }) | null = $state.raw(null);

  const linesOf = (events: Tagged[]): string[] =>
    events.flatMap((event) => ui.describe(event, session.names, session.preferences.options) ?? []);

  function apply(value: number): void {
    const correction = { at, move: typed.withValue(value) };
    void session.rearrange((match) => correct(match, correction));
    onclose();
  }

  function pick(value: number): void {
    if (value === typed.value) return onclose();
    const consequences = consequencesOf(session.match, { at, move: typed.withValue(value) });
    const { droppedCount, undone, instead } = consequences;
    if (droppedCount + undone.length + instead.length === 0) apply(value);
    else proposed = { value, ...consequences };
  }
</script>

{#snippet listed(lead: string, lines: string[])}
  {#if lines.length > 0}
    <p role="alert">{lead}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ul tabindex="0">
      {#each lines as line, index (index)}<li>{line}</li>{/each}
    </ul>
  {/if}
{/snippet}

<Modal title={t('correct.title')} {onclose}>
  <!-- The pad stays, so that no button comes up under the finger that used it. -->
  <p>{t('correct.ask', { what: typed.label, value: typed.value })}</p>
  {#if ui.typedValues?.Pad}
    <ui.typedValues.Pad label={t('correct.pad')} onpick={pick} />
  {:else}
    <NumberPad
      label={t('correct.pad')}
      highest={typed.highest}
      selected={proposed?.value ?? typed.value}
      onpick={pick}
    />
  {/if}
  {#if proposed?.hasSeenSecret}
    <p role="alert">{t('fault.secret-was-seen')}</p>
    <button class="button" onclick={() => (proposed = null)}>{t('correct.back')}</button>
  {:else if proposed}
    {const { value, droppedCount, undone, instead, secretsOf } = $derived(proposed)}
    {const names = $derived(listSeats(secretsOf, session.names))}
    {@render listed(t('correct.undone', { value }), [
      ...linesOf(undone),
      ...(secretsOf.length > 0 ? [t('correct.secrets', { names })] : []),
    ])}
    {@render listed(t('correct.instead', { value }), linesOf(instead))}
    {#if droppedCount > 0}<p>{t('correct.drops', { count: droppedCount })}</p>{/if}
    <div class="row">
      <button class="button" onclick={() => (proposed = null)}>{t('correct.back')}</button>
      <button class="button primary" onclick={() => apply(value)}>
        {t(droppedCount > 0 ? 'correct.yes' : 'correct.confirm')}
      </button>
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
