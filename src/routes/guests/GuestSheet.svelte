<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '$lib/components/controls/Choice.svelte';
  import Icon from '$lib/components/controls/Icon.svelte';
  import LanguagePicker from '$lib/components/controls/LanguagePicker.svelte';
  import Modal from '$lib/components/controls/Modal.svelte';
  import { describeRemovedNamesake } from '$lib/components/players/namesakes';
  import TokenPicker from '$lib/components/players/TokenPicker.svelte';
  import type { Player } from '$lib/engine/game';
  import { isolate } from '$lib/language/bidi';
  import { t } from '$lib/language/messages.svelte';
  import { cleanName } from '$lib/players/names';
  import { removedNamesake } from '$lib/players/roster';
  import { renamingAt, retyped, type SeatEntry } from '$lib/players/seating';
  import type { StoredList } from './stored-list.svelte';

  /** All that can be set on one guest. Each change is made at once. */
  interface Props {
    list: StoredList;
    line: SeatEntry;
    /** Everyone on the list, as they would be in a game. */
    players: Player[];
    problem: string | null;
    onmove(to: number): void;
    onremove(): void;
    onclose(): void;
  }

  const { list, line, players, problem, onmove, onremove, onclose }: Props = $props();
  const id = $props.id();
  /** The line before the first key, since half a name says nothing of its partners. */
  const untyped = untrack(() => $state.snapshot(line));
  const place = $derived(list.lines.indexOf(line));
  const player = $derived(players[place]);
  const renaming = $derived(problem ? null : renamingAt(list.lines, place, list.roster));
  const namesake = $derived(
    renaming?.isOn && removedNamesake(list.roster, renaming.regular, line.name),
  );
  /** A name that is nothing like the old one may be a nickname or a stranger, so the table must say. */
  const isUnanswered = $derived(renaming?.isOn === false && line.isRename === undefined);
  let isTried = $state(false);
  let question: HTMLElement | undefined = $state();
  const name = $derived(problem ? untyped.name : player.name);

  function rename(typed: string): void {
    const before = { ...$state.snapshot(line), name: untyped.name, partners: untyped.partners };
    Object.assign(line, retyped(before, typed, list.roster));
  }

  /** A name that cannot be used, or is not known to be anyone's, is not left on the list. */
  function close(): void {
    if (problem || isUnanswered) rename(untyped.name);
    if (place >= 0) void list.keepEdit(line);
    onclose();
  }

  function finish(event: SubmitEvent): void {
    event.preventDefault();
    isTried = isUnanswered;
    if (isUnanswered) question?.querySelector('input')?.focus();
    else if (!problem) (event.target as HTMLElement).closest('dialog')?.close();
  }
</script>

<Modal title={isolate(name)} onclose={close}>
  <form id="{id}-form" onsubmit={finish}>
    <input
      class="field"
      aria-label={t('regular.name')}
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-invalid={problem !== null}
      aria-describedby={id}
      value={line.name}
      oninput={({ currentTarget }) => rename(currentTarget.value)}
    />
  </form>
  <p {id} class="problem" role="alert" hidden={!problem}>{problem}</p>
  {#if renaming}
    {const [before, after] = $derived([renaming.regular.name, cleanName(line.name)].map(isolate))}
    <div class="question" bind:this={question}>
      <Choice
        label={t('setup.rename', { after })}
        options={[
          {
            value: true,
            label: t('setup.rename.same'),
            text: t('setup.same-person', { before, after }),
          },
          {
            value: false,
            label: t('setup.rename.other'),
            text: t('setup.other-person', { before, after }),
          },
        ]}
        value={isUnanswered ? undefined : renaming.isOn}
        isExplained
        onchange={(isRename) => Object.assign(line, { isRename })}
      />
      <p class="problem" role="alert" hidden={!isTried || !isUnanswered}>
        {t('setup.rename.choose')}
      </p>
    </div>
    {#if namesake}<p class="muted" role="status">{describeRemovedNamesake(namesake)}</p>{/if}
  {/if}
  {#if !line.computer}
    <LanguagePicker
      isBare={!player.language}
      label={t('language.of-player', { name })}
      none={t('language.of-table')}
      value={player.language}
      onchange={(pickedLanguage = '') => Object.assign(line, { pickedLanguage })}
    />
  {/if}
  <TokenPicker
    {name}
    bind:token={() => player.token ?? 0, (pickedToken) => Object.assign(line, { pickedToken })}
    taken={players.flatMap(({ token }) => token ?? [])}
  />
  {#if players.length > 1}
    <div class="row order">
      <button
        class="button icon"
        aria-label={t('setup.up', { name })}
        disabled={place === 0}
        onclick={() => onmove(place - 1)}
      >
        <Icon name="back" />
      </button>
      <p class="grow" role="status">
        {t('setup.place', { number: place + 1, count: players.length })}
      </p>
      <button
        class="button icon"
        aria-label={t('setup.down', { name })}
        disabled={place === players.length - 1}
        onclick={() => onmove(place + 1)}
      >
        <Icon name="next" />
      </button>
    </div>
  {/if}
  <div class="row ends">
    <button class="button danger" aria-label={t('setup.remove', { name })} onclick={onremove}>
      {t('regular.remove')}
    </button>
    <button class="button primary" form="{id}-form">{t('guests.done')}</button>
  </div>
</Modal>

<style>
  .question {
    display: grid;
    gap: var(--s2);
    padding: var(--s2);
    border: 2px solid var(--accent);
    border-radius: var(--radius-l);
  }

  .order {
    text-align: center;
  }

  /* In view however far the characters reach. */
  .ends {
    position: sticky;
    bottom: calc(-1 * var(--s4));
    margin-bottom: calc(-1 * var(--s4));
    padding-block: var(--s2) var(--s3);
    background: var(--surface);
  }

  .ends button {
    flex: 1 1 auto;
  }
</style>
