<script lang="ts">
  import ColumnQuestion from '$lib/components/pasted/ColumnQuestion.svelte';
  import { excerpt } from '$lib/components/pasted/excerpt';
  import LeftOutNote from '$lib/components/pasted/LeftOutNote.svelte';
  import type { Noun } from '$lib/engine/catalog-entry';
  import type { Player } from '$lib/engine/game';
  import type { PastedEntries } from '$lib/engine/setup';
  import { t } from '$lib/language/messages.svelte';
  import type { Column, LeftOut } from '$lib/pasted/table';
  import { readNameList } from '$lib/players/name-list';
  import { looksLikeList } from '$lib/players/written-names';
  import type { Wording } from '$lib/shell/wording';

  /** Takes a name, or a pasted list or table of them. */
  interface Props {
    typed: string;
    problem: Wording | null;
    seats: { max: number; noun: Noun };
    /** Seats someone, or says why not. */
    onadd(name: string): Wording | null;
    readEntries?(text: string): (PastedEntries<Player, object> & { leftOut?: LeftOut }) | null;
    /** Applies the choices and seats the entries. It gives those that it could not seat, and why. */
    onentries(entries: Player[], choices?: object): { name: string; why: Wording }[];
  }

  let {
    typed = $bindable(),
    problem = $bindable(),
    seats,
    onadd,
    readEntries,
    onentries,
  }: Props = $props();
  const id = $props.id();
  let field: HTMLInputElement;
  let leftOut: LeftOut | undefined = $state.raw();
  /** A pasted table that waits to be told where its names are. */
  let doubt: { text: string; columns: Column[] } | undefined = $state.raw();
  let notes: HTMLElement;
  let isDoubtSeen = false;

  /** Pasted entries that were not all taken. They keep their lines, to be put right. */
  let held: string | undefined = $state();

  /** False for text that has only names. */
  function addEntries(text: string): boolean {
    const read = readEntries?.(text);
    if (!read) return false;
    [leftOut, doubt] = [read.leftOut, undefined];
    if ('problem' in read) problem = () => read.problem;
    else {
      const [refused] = onentries(read.entries, read.choices);
      problem = refused
        ? () => t('paste.not-added', { name: excerpt(refused.name), why: refused.why() })
        : null;
    }
    held = problem ? text : undefined;
    return true;
  }

  function addHeld(): void {
    const text = held ?? '';
    [held, problem] = [undefined, null];
    if (text.trim() && !addAll(text)) held = text;
  }

  /** Whatever cannot be seated goes into the field, to be put right. False if nothing was read. */
  function addAll(text: string, columns?: number[]): boolean {
    if (!columns && addEntries(text)) return true;
    const read = looksLikeList(text)
      ? readNameList(text, seats.noun === 'couple', columns)
      : { names: [text], leftOut: undefined };
    [problem, leftOut, doubt] = [null, undefined, undefined];
    isDoubtSeen = false;
    if ('doubt' in read) doubt = { text, columns: read.doubt };
    else if ('isTooLong' in read) problem = () => t('setup.long-list', { max: seats.max });
    else if (read.names.length === 0) problem = () => t('setup.no-names');
    else {
      leftOut = read.leftOut;
      const refused = read.names
        .map((name) => ({ name, why: onadd(name) }))
        .filter(({ why }) => why);
      typed = [...(typed.trim() ? [typed] : []), ...refused.map(({ name }) => name)].join(', ');
      problem = refused.at(0)?.why ?? null;
      return true;
    }
    return false;
  }

  function addTyped(): void {
    const text = typed;
    typed = '';
    if (!addAll(text)) typed = text;
  }

  function answer({ text, columns }: NonNullable<typeof doubt>, column: number | null): void {
    addAll(text, column === null ? columns.map(({ index }) => index) : [column]);
    field.focus();
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (!looksLikeList(text)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = field;
    typed = typed.slice(0, selectionStart ?? 0) + typed.slice(selectionEnd ?? 0);
    addAll(text);
  }

  function keydown(event: KeyboardEvent): void {
    // During composition, Enter only accepts the input method's suggestion.
    if (event.key === 'Enter' && !event.isComposing && event.keyCode !== 229) addTyped();
  }

  /** Takes in what is still typed. An open question stops this once, so that it is seen. */
  export function submit(): boolean {
    if (doubt && !isDoubtSeen) {
      isDoubtSeen = true;
      notes.focus();
      return false;
    }
    problem = null;
    if (held) addHeld();
    if (typed.trim() && !problem) addTyped();
    return true;
  }
</script>

<div class="row">
  <input
    class="field grow"
    aria-label={t('setup.add-field', { noun: seats.noun })}
    placeholder={t('setup.add-hint')}
    dir="auto"
    autocomplete="off"
    autocapitalize="words"
    spellcheck="false"
    enterkeyhint="next"
    aria-invalid={problem !== null}
    aria-describedby={id}
    bind:this={field}
    bind:value={typed}
    oninput={() => ([problem, leftOut, doubt] = [null, undefined, undefined])}
    onkeydown={keydown}
    onpaste={paste}
  />
  {#if typed}<button
      class="button"
      onclick={() => {
        addTyped();
        field.focus();
      }}
    >
      {t('setup.add')}
    </button>{/if}
</div>
<p {id} class="problem" role="alert" hidden={!problem}>{problem?.()}</p>
{#if held !== undefined}
  <textarea
    class="field"
    rows="5"
    dir="auto"
    spellcheck="false"
    aria-label={t('paste.held')}
    aria-invalid={problem !== null}
    aria-describedby={id}
    bind:value={held}></textarea>
  <div class="row">
    <button class="button grow" onclick={addHeld}>{t('paste.read-again')}</button>
    <button class="button quiet" onclick={() => ([held, problem] = [undefined, null])}>
      {t('paste.discard')}
    </button>
  </div>
{/if}
<div
  role="status"
  tabindex="-1"
  bind:this={notes}
  hidden={!doubt && !(leftOut && Object.values(leftOut).flat().length > 0)}
>
  {#if doubt}
    {const asked = $derived(doubt)}
    <ColumnQuestion
      question={t('setup.which-column')}
      columns={asked.columns}
      otherwise={t('paste.all-columns')}
      onanswer={(column) => answer(asked, column)}
    />
  {:else if leftOut}
    <LeftOutNote {leftOut} />
  {/if}
</div>

<style>
  input {
    flex-basis: 8rem;
  }

  textarea {
    color: inherit;
    font-family: inherit;
    resize: vertical;
  }
</style>
