<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../../../../components/controls/Icon.svelte';
  import Modal from '../../../../components/controls/Modal.svelte';
  import { t } from '../../../../language/messages.svelte';
  import { isolate } from '../../../../language/bidi';
  import { cleanName, nameKey, withoutPiles } from '../../../../players/names';
  import { TABLE_LIMITS } from '../../maneuvers';
  import type { OwnTable, TableDraft, TypedRow } from '../../setup';
  import { lacksPoints, withKeptPoints, withNumberedPoints } from './missing-points';
  import PasteBox from './PasteBox.svelte';
  import { LONGEST_NAME, maneuversIn, problemsOf } from './table-form';
  import TableRows from './TableRows.svelte';

  interface Props {
    draft: TableDraft;
    /** Of the other saved tables. */
    takenNames: string[];
    onchange(change: Partial<TableDraft>): void;
    onsave(table: OwnTable): void;
    ondiscard(): void;
    onclose(): void;
  }

  const { draft, takenNames, onchange, onsave, ondiscard, onclose }: Props = $props();
  const id = $props.id();
  let form: HTMLElement;
  let pasteBox: PasteBox;
  let isChecking = $state(false);
  let hasKeptPoints = $state(false);

  const name = $derived(withoutPiles(cleanName(draft.name)));
  const maneuvers = $derived(maneuversIn(draft.rows));
  const unnumbered = $derived(isChecking ? draft.rows.filter(lacksPoints).length : 0);
  // One offer stands for all the rows that lack their points.
  const problems = $derived(
    (isChecking ? problemsOf(draft.rows) : []).map((problem) =>
      unnumbered > 1 && problem.field === 'points' && lacksPoints(draft.rows[problem.index])
        ? { ...problem, text: '' }
        : problem,
    ),
  );
  const nameProblem = $derived.by(() => {
    if (!name) return isChecking ? t('dance-battle.table.needs-name') : null;
    const twin = takenNames.find((other) => nameKey(other) === nameKey(name));
    return twin ? t('dance-battle.table.name-taken', { name: isolate(twin) }) : null;
  });
  const sizeProblem = $derived.by(() => {
    const [count, most] = [maneuvers.length, TABLE_LIMITS.rows];
    if (count > most) return t('dance-battle.table.too-long', { count, most });
    return count === 0 && isChecking ? t('dance-battle.table.empty') : null;
  });

  function takePasted(read: TypedRow[]): void {
    const rows = withKeptPoints(read, draft.rows);
    hasKeptPoints = rows.some((row, index) => row !== read[index]);
    onchange({ rows, pasted: '' });
    isChecking = true;
  }

  async function addRow(): Promise<void> {
    onchange({ rows: [...draft.rows, { name: '', dc: '', points: '' }] });
    await tick();
    form.querySelector<HTMLElement>('li:last-child input')?.focus();
  }

  async function save(): Promise<void> {
    // Text that is still in the box is what they mean to save.
    const isAllRead = !draft.pasted.trim() || (await pasteBox.read());
    isChecking = true;
    await tick();
    const wrong = form.querySelector<HTMLElement>('[aria-invalid=true]');
    if (wrong) wrong.focus();
    else if (isAllRead && !sizeProblem) onsave({ name, maneuvers });
  }
</script>

<Modal title={t('dance-battle.table.title')} {onclose}>
  <div class="stack" bind:this={form}>
    <label>
      {t('dance-battle.table.name')}
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        maxlength={LONGEST_NAME}
        aria-invalid={nameProblem !== null}
        aria-describedby={id}
        value={draft.name}
        oninput={({ currentTarget }) => onchange({ name: currentTarget.value })}
      />
    </label>
    <p {id} class="problem" role="alert" hidden={!nameProblem}>{nameProblem}</p>
    <PasteBox
      bind:this={pasteBox}
      text={draft.pasted}
      ontype={(pasted) => onchange({ pasted })}
      onread={takePasted}
    />
    <div class="stack" role="status" hidden={!hasKeptPoints && unnumbered === 0}>
      {#if hasKeptPoints}<p class="muted">{t('dance-battle.table.kept')}</p>{/if}
      {#if unnumbered > 0}
        <p>{t('dance-battle.table.unnumbered')}</p>
        <button class="button" onclick={() => onchange({ rows: withNumberedPoints(draft.rows) })}>
          {t('dance-battle.table.number')}
        </button>
      {/if}
    </div>
    <TableRows rows={draft.rows} {problems} onchange={(rows) => onchange({ rows })} />
    {#if draft.rows.length < TABLE_LIMITS.rows}
      <button class="button" onclick={addRow}>
        <Icon name="plus" />{t('dance-battle.table.add')}
      </button>
    {/if}
    <p class="problem" role="alert" hidden={!sizeProblem}>{sizeProblem}</p>
    <div class="row">
      <button class="button" onclick={ondiscard}>{t('dance-battle.table.discard')}</button>
      <button class="button primary" onclick={save}>{t('dance-battle.table.save')}</button>
    </div>
  </div>
</Modal>

<style>
  label {
    display: grid;
    gap: var(--s1);
    font-weight: 600;
  }

  input {
    font-weight: 400;
  }

  .row > * {
    flex: 1 1 auto;
  }
</style>
