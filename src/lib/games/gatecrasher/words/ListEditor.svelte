<script lang="ts">
  import { tick } from 'svelte';
  import Modal from '../../../components/controls/Modal.svelte';
  import ColumnQuestion from '../../../components/pasted/ColumnQuestion.svelte';
  import { excerpt } from '../../../components/pasted/excerpt';
  import LeftOutNote from '../../../components/pasted/LeftOutNote.svelte';
  import { commaList } from '../../../language/format';
  import { t } from '../../../language/messages.svelte';
  import { cleanName, withoutPiles } from '../../../players/names';
  import { FEWEST_WORDS, isNamed, lengthOf, MAX_WORD_LENGTH, type OwnList } from './own-lists';
  import type { Draft } from './draft';
  import { MOST_WORDS, readWords } from './read-words';

  interface Props {
    draft: Draft;
    lists: OwnList[];
    isUnsaved: boolean;
    onchange(draft: Draft): void;
    onsave(list: OwnList): void;
    ondiscard(): void;
    onclose(): void;
  }

  /** Leaves room for the "(2)" that an import may add. */
  const LONGEST_NAME = 50;

  const { draft, lists, isUnsaved, onchange, onsave, ondiscard, onclose }: Props = $props();
  const id = $props.id();
  let form: HTMLElement;
  let isChecking = $state(false);
  let picked: number[] | undefined = $state.raw();

  const name = $derived(withoutPiles(cleanName(draft.name)));
  const text = $derived(draft.text);
  const former = $derived(lists.find((list) => list.name === draft.replaces));
  const read = $derived(readWords(text, picked, former?.words));
  const words = $derived('words' in read ? read.words : []);
  const quoted = (texts: string[]): string =>
    commaList(texts.map((one) => t('paste.quoted', { text: excerpt(one) })));

  const nameProblem = $derived.by(() => {
    if (!name) return isChecking ? t('gatecrasher.list.needs-name') : null;
    if (lengthOf(name) > LONGEST_NAME)
      return t('gatecrasher.list.long-name', { most: LONGEST_NAME });
    return lists.some((list) => list !== former && isNamed(name)(list))
      ? t('gatecrasher.list.name-taken')
      : null;
  });
  const wordsProblem = $derived.by(() => {
    if ('isTooLong' in read) return t('gatecrasher.list.too-many', { most: MOST_WORDS });
    const long = words.find((word) => lengthOf(word) > MAX_WORD_LENGTH);
    if (long)
      return t('gatecrasher.list.long-word', { word: quoted([long]), most: MAX_WORD_LENGTH });
    if (!isChecking || words.length >= FEWEST_WORDS) return null;
    return 'doubt' in read
      ? t('gatecrasher.list.needs-column')
      : t('gatecrasher.list.too-few', { least: FEWEST_WORDS });
  });

  function type(typed: string): void {
    picked = undefined;
    onchange({ ...draft, text: typed });
  }

  async function save(): Promise<void> {
    isChecking = true;
    if (!nameProblem && !wordsProblem) return onsave({ name, words });
    await tick();
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }
</script>

<Modal title={t('gatecrasher.list.title')} {onclose}>
  <div class="stack" bind:this={form}>
    <label>
      {t('gatecrasher.list.name')}
      <input
        class="field"
        dir="auto"
        autocomplete="off"
        aria-invalid={nameProblem !== null}
        aria-describedby="{id}-name"
        value={draft.name}
        oninput={({ currentTarget }) => onchange({ ...draft, name: currentTarget.value })}
      />
    </label>
    <p id="{id}-name" class="problem" role="alert" hidden={!nameProblem}>{nameProblem}</p>
    <label>
      {t('gatecrasher.list.words')}
      <textarea
        class="field"
        dir="auto"
        rows="6"
        placeholder={t('gatecrasher.list.how')}
        aria-invalid={wordsProblem !== null}
        aria-describedby="{id}-words"
        value={text}
        oninput={({ currentTarget }) => type(currentTarget.value)}></textarea>
    </label>
    <p id="{id}-words" class="problem" role="alert" hidden={!wordsProblem}>{wordsProblem}</p>
    <div class="notes" role="status">
      {#if 'doubt' in read}
        {const columns = $derived(read.doubt)}
        <ColumnQuestion
          question={t('gatecrasher.list.which-column')}
          {columns}
          otherwise={t('paste.all-columns')}
          onanswer={(one) => (picked = one === null ? columns.map(({ index }) => index) : [one])}
        />
      {:else if 'words' in read}
        {#if read.repeats.length > 0}
          <p class="muted">{t('gatecrasher.list.repeats', { words: quoted(read.repeats) })}</p>
        {/if}
        <LeftOutNote leftOut={read.leftOut} />
      {/if}
    </div>
    {#if isUnsaved}<p class="problem" role="alert">{t('gatecrasher.list.not-saved')}</p>{/if}
    <div class="row">
      <button class="button" onclick={ondiscard}>{t('gatecrasher.list.discard')}</button>
      <button class="button primary" onclick={save}>{t('gatecrasher.list.save')}</button>
    </div>
    {#if words.length > 0}
      <p class="muted">{t('gatecrasher.list.count', { count: words.length })}</p>
      <ul class="read">
        {#each words as word (word)}<li dir="auto">{word}</li>{/each}
      </ul>
    {/if}
  </div>
</Modal>

<style>
  .stack {
    gap: var(--s2);
    overflow-wrap: anywhere;
  }

  label,
  .notes {
    display: grid;
    gap: var(--s1);
  }

  label {
    font-weight: 600;
  }

  .field {
    font-weight: 400;
  }

  textarea {
    padding-block: var(--s2);
    color: inherit;
    font-family: inherit;
    resize: vertical;
  }

  .row > * {
    flex: 1 1 auto;
  }

  .read {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
  }

  li {
    padding: 2px var(--s2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-size: var(--text-s);
  }
</style>
