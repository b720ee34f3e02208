<script lang="ts">
  import { t } from '../../../../language/messages.svelte';
  import { isolate } from '../../../../players/names';
  import type { TypedRow } from '../../setup';
  import type { Pasted, Place } from './pasted-table';

  /** Text that cannot be read stays in the box, to be put right. */
  interface Props {
    text: string;
    ontype(text: string): void;
    onread(rows: TypedRow[]): void;
  }

  const QUOTED_LENGTH = 60;

  const { text, ontype, onread }: Props = $props();
  const id = $props.id();
  // The CSV library is of no use during play, so it loads here.
  const reader = import('./pasted-table');
  let pasted: Pasted | null = $state.raw(null);

  const quote = ({ text: line }: Place): string =>
    isolate([...line].slice(0, QUOTED_LENGTH).join(''));

  const problem = $derived.by(() => {
    if (!pasted || !('problem' in pasted)) return null;
    const { problem: found } = pasted;
    return found.type === 'nothing'
      ? t('dance-battle.paste.nothing')
      : t(`dance-battle.paste.${found.type}`, { row: found.row, text: quote(found) });
  });

  export async function read(source: string = text): Promise<void> {
    pasted = (await reader).readPastedTable(source);
    if ('rows' in pasted) onread(pasted.rows);
  }

  function input(event: Event & { currentTarget: HTMLTextAreaElement }): void {
    const { value } = event.currentTarget;
    pasted = null;
    ontype(value);
    if ((event as Event as InputEvent).inputType === 'insertFromPaste') void read(value);
  }
</script>

<div class="paste">
  <label for={id}>{t('dance-battle.paste.label')}</label>
  <textarea
    {id}
    class="field"
    rows={text ? 5 : 2}
    dir="auto"
    spellcheck="false"
    placeholder={t('dance-battle.paste.example')}
    aria-invalid={problem !== null}
    aria-describedby="{id}-problem"
    value={text}
    oninput={input}></textarea>
  <p id="{id}-problem" class="problem" role="alert" hidden={!problem}>{problem}</p>
  {#if text.trim()}
    <button class="button" onclick={() => read()}>{t('dance-battle.paste.read')}</button>
  {/if}
  <div class="muted" role="status">
    {#if pasted && 'rows' in pasted}
      <p>{t('dance-battle.paste.done', { count: pasted.rows.length })}</p>
      {#each pasted.leftOut as place (place.row)}
        <p>{t('dance-battle.paste.left-out', { row: place.row, text: quote(place) })}</p>
      {/each}
    {/if}
  </div>
</div>

<style>
  .paste {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
    overflow-wrap: anywhere;
  }

  label {
    font-weight: 600;
  }

  textarea {
    color: inherit;
    font-family: inherit;
    resize: vertical;
  }
</style>
