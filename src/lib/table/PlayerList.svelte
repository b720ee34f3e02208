<script lang="ts">
  import { tick } from 'svelte';
  import type { Player } from '../engine/game';
  import Icon from './Icon.svelte';
  import { cleanName, COMPUTER_NAMES, nameKey, nameProblem, splitNames } from './names';
  import PlayerRow from './PlayerRow.svelte';
  import Token from './Token.svelte';
  import { freeToken } from './tokens';
  import { count } from './words';

  interface Props {
    players: Player[];
    roster: Required<Omit<Player, 'computer'>>[];
    seats: { min: number; max: number; noun: string };
    offersComputers: boolean;
  }

  const CHIPS = 12;

  let { players = $bindable(), roster, seats, offersComputers }: Props = $props();
  const id = $props.id();
  let list: HTMLElement;
  let field: HTMLInputElement;
  let typed = $state('');
  let problem: string | null = $state(null);
  const names = $derived(players.map(({ name }) => name));
  const problems = $derived(names.map((name, seat) => nameProblem(name, names.slice(0, seat))));
  const unseated = $derived(
    roster.filter(
      ({ name }) => !nameProblem(name, names) && nameKey(name).includes(nameKey(typed)),
    ),
  );

  /** Seats someone, or says why not. */
  function add(name: string, computer?: true): string | null {
    const refusal =
      players.length >= seats.max
        ? `The table is full: ${seats.max} ${seats.noun}s is the most.`
        : nameProblem(name, names);
    if (refusal) return refusal;
    const regular = roster.find((known) => nameKey(known.name) === nameKey(name));
    const token = freeToken(
      players.map((player) => player.token),
      roster.map((known) => known.token),
      regular?.token,
    );
    players.push({ name: cleanName(name), token, computer });
    return null;
  }

  /** Whatever cannot be seated stays in the field, to be put right. */
  function addAll(text: string): void {
    const entries = /[\n\r\t,;，、；،؛]|^\s*(\d+[.)]|[-*•])\s/.test(text)
      ? splitNames(text, seats.noun === 'couple')
      : [text];
    const refused = (entries.length > 0 ? entries : [''])
      .map((name) => ({ name, why: add(name) }))
      .filter(({ why }) => why);
    typed = refused.map(({ name }) => name).join(', ');
    problem = refused.at(0)?.why ?? null;
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (splitNames(text).length < 2) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = field;
    addAll([typed.slice(0, selectionStart ?? 0), text, typed.slice(selectionEnd ?? 0)].join('\n'));
  }

  function keydown(event: KeyboardEvent): void {
    // During composition, Enter only accepts the input method's suggestion.
    if (event.key === 'Enter' && !event.isComposing && event.keyCode !== 229) addAll(typed);
  }

  async function move(from: number, to: number): Promise<void> {
    const focused = document.activeElement as HTMLElement | null;
    players.splice(to, 0, ...players.splice(from, 1));
    await tick();
    focused?.focus();
  }

  function remove(seat: number): void {
    players.splice(seat, 1);
    problem = null;
  }

  function tableProblem(): string | null {
    const { min, max, noun } = seats;
    if (players.length < min)
      return `This needs at least ${count(min, noun)}. Add ${min - players.length} more${offersComputers ? ', or let the computer play' : ''}.`;
    if (players.length > max)
      return `This seats at most ${max} ${noun}s. Remove ${players.length - max}.`;
    return players.every(({ computer }) => computer) ? 'Add at least one person.' : null;
  }

  /** Takes in a name still being typed, and points at the first thing wrong, if anything is. */
  export async function isReady(): Promise<boolean> {
    problem = null;
    if (typed.trim()) addAll(typed);
    problem ??= tableProblem();
    await tick();
    const wrong = list.querySelector<HTMLElement>('[aria-invalid=true]');
    wrong?.focus();
    return !wrong;
  }
</script>

<div class="stack" bind:this={list}>
  {#if players.length > 0}
    <ol class="seats">
      {#each players as player, seat (player)}
        <PlayerRow
          {player}
          {seat}
          noun={seats.noun}
          problem={problems[seat]}
          isLast={seat === players.length - 1}
          onrename={(name) => (players[seat].name = name)}
          onmove={(to) => move(seat, to)}
          onremove={() => remove(seat)}
        />
      {/each}
    </ol>
  {/if}
  <div class="row">
    <input
      class="field grow"
      aria-label="Add a {seats.noun}"
      placeholder="Name, or paste a list"
      dir="auto"
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="next"
      aria-invalid={problem !== null}
      aria-describedby={id}
      bind:this={field}
      bind:value={typed}
      oninput={() => (problem = null)}
      onkeydown={keydown}
      onpaste={paste}
    />
    <button
      class="button"
      onclick={() => {
        addAll(typed);
        field.focus();
      }}
    >
      Add
    </button>
  </div>
  <p {id} class="problem" role="alert" hidden={!problem}>{problem}</p>
  <div class="row chips">
    {#each unseated.slice(0, CHIPS) as regular (regular.id)}
      <button
        class="button"
        aria-label="Seat {regular.name}"
        onclick={() => {
          problem = add(regular.name);
          if (!problem) typed = '';
        }}
      >
        <Token player={regular} /><bdi class="clip">{regular.name}</bdi>
      </button>
    {/each}
    {#if offersComputers}
      <button
        class="button"
        onclick={() =>
          (problem = add(COMPUTER_NAMES.find((name) => !nameProblem(name, names)) ?? '', true))}
      >
        <Icon name="robot" />Add a computer player
      </button>
    {/if}
    {#if players.length > 1}<button class="button quiet" onclick={() => (players = [])}>
        Clear the table
      </button>{/if}
  </div>
  {#if unseated.length > CHIPS}<p class="muted">
      Start typing to find the other {unseated.length - CHIPS} regulars.
    </p>{/if}
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  input {
    flex-basis: 8rem;
  }

  .chips {
    --token: 26px;
    gap: 6px;
  }

  .chips button {
    max-width: 100%;
    border-radius: 22px;
  }
</style>
