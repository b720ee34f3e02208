<script lang="ts">
  import { type Snippet, tick } from 'svelte';
  import Icon from '$lib/components/controls/Icon.svelte';
  import { describeNameProblem } from '$lib/components/players/name-problems';
  import { describeFormerName } from '$lib/components/players/namesakes';
  import { secureRandom } from '$lib/device/entropy';
  import type { Noun } from '$lib/engine/catalog-entry';
  import { isWholeCouple } from '$lib/engine/pairs';
  import { draw } from '$lib/engine/random';
  import type { SetupPlan } from '$lib/engine/setup';
  import { isolate } from '$lib/language/bidi';
  import { t } from '$lib/language/messages.svelte';
  import { nameProblem } from '$lib/players/names';
  import { accentTwins } from '$lib/players/respelling';
  import { type Regular, regularOnceNamed } from '$lib/players/roster';
  import { retyped, type SeatEntry, seatTable } from '$lib/players/seating';
  import type { Wording } from '$lib/shell/wording';
  import Door from './Door.svelte';
  import GuestFigure from './GuestFigure.svelte';
  import GuestSheet from './GuestSheet.svelte';
  import Room from './Room.svelte';
  import type { StoredList } from './stored-list.svelte';

  /** The guests in their room, and every way to change who they are. */
  interface Props {
    list: StoredList;
    typed: string;
    /** What a line is, and how many there may be. */
    limit: { max: number; noun: Noun };
    takesCouples: boolean;
    /** Those who stand together, where some do. */
    groups?: SeatEntry[][];
    playing?: SeatEntry[];
    /** Given while the table picks who plays. */
    ontoggle?(line: SeatEntry): void;
    readEntries?: SetupPlan['readEntries'];
    onchoose?(change: object): void;
    /** Comes before a change that would part neighbors. */
    onregroup?(): void;
    /** More buttons for the row under the list. */
    children?: Snippet;
  }

  let {
    list,
    typed = $bindable(),
    limit,
    takesCouples,
    groups,
    playing,
    ontoggle,
    readEntries,
    onchoose,
    onregroup,
    children,
  }: Props = $props();
  let root: HTMLElement;
  let door: Door;
  let problem: Wording | null = $state(null);
  let opened: SeatEntry | undefined = $state.raw();
  /** What was cleared away, while nothing has taken its place. */
  let cleared: { list: StoredList; lines: SeatEntry[] } | undefined = $state.raw();

  const { lines, roster } = $derived(list);
  const players = $derived(seatTable($state.snapshot(lines), roster, () => '').players);
  const names = $derived(lines.map(({ name }) => name));
  const twins = $derived(accentTwins(lines)?.map(isolate));
  /** By place, an absent regular who once had the name on that line. */
  const formerOwners = $derived(
    lines.map(({ name, computer }) => {
      const regular = computer ? undefined : regularOnceNamed(roster, name);
      return players.some(({ id }) => id === regular?.id) ? undefined : regular;
    }),
  );

  function isCouple(line: SeatEntry): boolean {
    return limit.noun === 'couple' || (takesCouples && isWholeCouple(line));
  }

  /** Of two lines with one name, the one in hand is wrong, or else the later. */
  function problemOf(line: SeatEntry): string | null {
    const place = lines.indexOf(line);
    const others = names.filter((_, other) => (line === opened ? other !== place : other < place));
    const found = nameProblem(line.name, others, isCouple(line) ? 'couple' : 'player');
    return found && describeNameProblem(found);
  }

  function move(line: SeatEntry, to: number): void {
    onregroup?.();
    lines.splice(to, 0, ...lines.splice(lines.indexOf(line), 1));
  }

  async function remove(line: SeatEntry): Promise<void> {
    onregroup?.();
    [opened, problem] = [undefined, null];
    lines.splice(lines.indexOf(line), 1);
    await tick();
    root.focus();
  }

  function shuffle(): void {
    onregroup?.();
    const before = (playing?.[1] ? playing : lines).slice();
    // Only those who play move, since the order also says whose turn is next.
    let order = before;
    while (order.every((line, place) => line === before[place]))
      order = draw(secureRandom, before, before.length);
    list.lines = lines.map((line) => order[before.indexOf(line)] ?? line);
  }

  function clearOrRestore(): void {
    problem = null;
    if (lines.length > 0) [cleared, list.lines] = [{ list, lines }, []];
    else if (cleared) [list.lines, cleared] = [cleared.lines, undefined];
  }

  function seatInstead(place: number, { id, name, isRemoved }: Regular): void {
    // A removed regular comes back by name, since a remembered table drops their id.
    const line = { ...$state.snapshot(lines[place]), id: isRemoved ? undefined : id };
    Object.assign(lines[place], retyped(line, name, roster));
  }

  export function add(line: SeatEntry, refusal?: Wording): void {
    problem = refusal ?? door.add(line);
  }

  /** Takes in a name still being typed, and points at the first thing wrong, if anything is. */
  export async function isReady(tableProblem?: () => Wording | null): Promise<boolean> {
    const firstNew = lines.length;
    if (!door.submit()) return false;
    problem ??= tableProblem?.() ?? null;
    await tick();
    // A hint about a name that came in with this very tap has not been seen yet.
    const hinted = formerOwners.findIndex((regular, place) => regular && place >= firstNew);
    const wrong = root.querySelector<HTMLElement>(`[aria-invalid=true], [data-hint="${hinted}"]`);
    wrong?.focus();
    if (!wrong) opened = lines.find(problemOf);
    return !wrong && !opened;
  }
</script>

<div class="stack list" tabindex="-1" bind:this={root}>
  {#if lines.length > 0}
    <Room count={lines.length}>
      <ol aria-label={t('guests.list')}>
        {#each groups ?? lines.map((line) => [line]) as group (group[0])}
          <li class={{ pair: group.length > 1 }}>
            {#each group as line (line)}
              <GuestFigure
                player={players[lines.indexOf(line)]}
                isCouple={isCouple(line)}
                plays={playing?.includes(line) ?? true}
                isWrong={problemOf(line) !== null}
                onopen={() => (opened = line)}
                ontoggle={ontoggle && !line.computer ? () => ontoggle(line) : undefined}
              />
            {/each}
          </li>
        {/each}
      </ol>
    </Room>
  {/if}
  {#each formerOwners as regular, place (place)}
    {#if regular}
      <div class="former stack">
        <p role="status" tabindex="-1" data-hint={place}>
          {describeFormerName(names[place], regular)}
        </p>
        <button class="button" onclick={() => seatInstead(place, regular)}>
          {t('setup.seat-instead', { name: isolate(regular.name) })}
        </button>
      </div>
    {/if}
  {/each}
  {#if twins}
    <p class="former" role="status">{t('setup.twins', { one: twins[0], other: twins[1] })}</p>
  {/if}
  <Door
    bind:this={door}
    bind:typed
    bind:problem
    {list}
    tokens={players.map(({ token }) => token)}
    {limit}
    {takesCouples}
    {readEntries}
    {onchoose}
    {onregroup}
  />
  <div class="row tools">
    {@render children?.()}
    {#if lines.length > 1}
      <button class="button quiet" onclick={shuffle}>
        <Icon name="turn" />{t('setup.shuffle-seats')}
      </button>
    {/if}
    {#if lines.length > 0 || cleared?.list === list}
      <button class="button quiet" data-meaning={lines.length > 0} onclick={clearOrRestore}>
        <Icon name={lines.length > 0 ? 'trash' : 'undo'} />
        {lines.length > 0 ? t('setup.clear') : t('setup.unclear')}
      </button>
    {/if}
  </div>
  {#each lines.filter((line) => line === opened) as line (line)}
    <GuestSheet
      {list}
      {line}
      {players}
      problem={problemOf(line)}
      onmove={(to) => move(line, to)}
      onremove={() => remove(line)}
      onclose={() => (opened = undefined)}
    />
  {/each}
</div>

<style>
  /* Guests are themselves here, even where the game gives all its players one color. */
  .list {
    --player-tint: initial;
    outline: none;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) 0;
    justify-content: center;
  }

  li {
    display: flex;
    max-width: 100%;
  }

  .pair {
    --place: max(3.9rem, 8.5vmin);
    margin: 2px var(--s1);
    border: 1px solid var(--trim);
    border-radius: var(--radius-l);
    background: var(--glow);
  }

  .pair > :global(*) {
    min-width: 0;
  }

  .former {
    gap: var(--s2);
    padding: var(--s2) var(--s3) var(--s3);
    border-radius: var(--radius);
    background: var(--bg);
  }

  .tools {
    --icon: 20px;
    gap: 0;
    align-items: stretch;
    justify-content: center;
    font-size: var(--text-xs);
  }

  .tools > :global(.button) {
    flex: 1 1 0;
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    min-width: auto;
    max-width: 11rem;
    padding-inline: var(--s1);
    color: var(--accent);
  }
</style>
