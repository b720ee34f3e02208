<script lang="ts">
  import Confirm from '../../../components/controls/Confirm.svelte';
  import Icon from '../../../components/controls/Icon.svelte';
  import { isolate } from '../../../language/bidi';
  import { t } from '../../../language/messages.svelte';
  import { keepUsedWords } from './draw';
  import ListEditor from './ListEditor.svelte';
  import { deleteList, isNamed, type OwnList, savedLists, saveList } from './own-lists';
  import { type Draft, storedDraft, storeDraft } from './draft';

  interface Props {
    lists: OwnList[];
    chosen: OwnList[];
    ontoggle(list: OwnList): void;
    /** A new list has no former name, and a deleted one has nothing in its place. */
    onreplace(formerName: string | undefined, list?: OwnList): void;
  }

  const { lists, chosen, ontoggle, onreplace }: Props = $props();
  let draft = $state.raw(storedDraft());
  let isEditing = $state(false);
  let isUnsaved = $state(false);
  let toDelete: string | null = $state(null);
  /** The draft as the editor opened with it. Closing that one loses nothing. */
  let untouched: Draft | undefined;

  function keep(changed?: Draft): void {
    draft = changed;
    storeDraft(changed);
  }

  function edit(list?: OwnList): void {
    untouched = {
      name: list?.name ?? '',
      text: list?.words.join('\n') ?? '',
      replaces: list?.name,
    };
    [draft, isEditing, isUnsaved] = [untouched, true, false];
  }

  function close(isFinished: boolean): void {
    isEditing = false;
    if (isFinished) keep();
  }

  function save(list: OwnList): void {
    const former = draft?.replaces;
    isUnsaved = !saveList(list);
    // With no older version stored, the game can still play with its own copy.
    if (isUnsaved && former && savedLists().some(isNamed(former))) return;
    if (former && !isNamed(former)(list)) {
      deleteList(former);
      keepUsedWords(former, list.name);
    }
    close(true);
    onreplace(former, list);
  }

  function remove(name: string): void {
    deleteList(name);
    onreplace(name);
  }
</script>

{#each lists as list (list.name)}
  {const name = $derived(isolate(list.name))}
  <div class="list">
    <button
      class="button grow"
      aria-pressed={chosen.some(isNamed(list.name))}
      onclick={() => ontoggle(list)}
    >
      {name}
    </button>
    {#if !draft || isEditing}
      <button
        class="button"
        aria-label={t('gatecrasher.list.edit-named', { name })}
        onclick={() => edit(list)}
      >
        {t('gatecrasher.list.edit')}
      </button>
      <button
        class="button icon danger"
        aria-label={t('gatecrasher.list.delete-named', { name })}
        onclick={() => (toDelete = list.name)}
      >
        <Icon name="trash" />
      </button>
    {/if}
  </div>
{/each}
{#if isUnsaved && !isEditing}
  <p class="problem" role="alert">{t('gatecrasher.list.not-saved')}</p>
{/if}
<button class="button" onclick={() => (draft ? (isEditing = true) : edit())}>
  {#if draft && !isEditing}
    {t('gatecrasher.list.resume')}
  {:else}
    <Icon name="plus" />{t('gatecrasher.list.new')}
  {/if}
</button>

{#if isEditing && draft}
  <ListEditor
    {draft}
    {isUnsaved}
    {lists}
    onchange={keep}
    onsave={save}
    ondiscard={() => close(true)}
    onclose={() => close(draft === untouched || !(draft?.name || draft?.text))}
  />
{:else if toDelete !== null}
  <Confirm
    title={t('gatecrasher.list.delete-named', { name: isolate(toDelete) })}
    yes={t('gatecrasher.list.delete')}
    onyes={() => remove(toDelete!)}
    onclose={() => (toDelete = null)}
  >
    <p>{t('gatecrasher.list.delete.text')}</p>
  </Confirm>
{/if}

<style>
  .list {
    display: flex;
    gap: 6px;
  }

  .list > :not(.grow) {
    flex: none;
  }

  .button {
    font-size: var(--text-s);
  }
</style>
