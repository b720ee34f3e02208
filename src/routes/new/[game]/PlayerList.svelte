<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '$lib/components/controls/Icon.svelte';
  import LevelChoice from '$lib/components/players/LevelChoice.svelte';
  import { describeNameProblem } from '$lib/components/players/name-problems';
  import type { Noun } from '$lib/engine/catalog-entry';
  import type { Level, Player } from '$lib/engine/game';
  import { isWholeCouple, marksOf } from '$lib/engine/pairs';
  import type { SetupPlan } from '$lib/engine/setup';
  import { sentences } from '$lib/language/format';
  import { t } from '$lib/language/messages.svelte';
  import { mark, pairedByHand, readCouplesAmong } from '$lib/players/guest-list';
  import {
    cleanName,
    nameKey,
    nameProblem,
    partnersIn,
    spareComputerNames,
  } from '$lib/players/names';
  import { usualLevel } from '$lib/engine/people';
  import {
    present,
    type Regular,
    regularNamed,
    regularOnceNamed,
    regularWithId,
    removedNamesake,
  } from '$lib/players/roster';
  import { renamingAt, retyped, type SeatEntry } from '$lib/players/seating';
  import { freeToken } from '$lib/players/tokens';
  import type { Wording } from '$lib/shell/wording';
  import NameField from './NameField.svelte';
  import PlayerRow from './PlayerRow.svelte';
  import Regulars from './Regulars.svelte';

  interface Props {
    players: SeatEntry[];
    typed: string;
    /** The players as they will be in the game. */
    seated: Player[];
    roster: Regular[];
    seats: { min: number; max: number; noun: Noun };
    /** Where the list is of guests who may share seats: each couple's places in it. */
    couples?: number[][];
    offersComputers: boolean;
    offersLanguages: boolean;
    readEntries?: SetupPlan['readEntries'];
    onchoose(change: object): void;
  }

  let {
    players = $bindable(),
    typed = $bindable(),
    seated,
    roster,
    seats,
    couples,
    offersComputers,
    offersLanguages,
    readEntries,
    onchoose,
  }: Props = $props();
  let list: HTMLElement;
  let field: NameField;
  let problem: Wording | null = $state(null);
  let wantsLanguages = $state(false);
  const showsLanguages = $derived(
    offersLanguages && (wantsLanguages || seated.some(({ language }) => language)),
  );
  /** What a line of the list is. */
  const lines = $derived(couples ? { max: seats.max * 2, noun: 'player' as const } : seats);
  const tokens = $derived(seated.map(({ token }) => token));
  const names = $derived(players.map(({ name }) => name));
  const problems = $derived(
    names.map((name, seat) => nameProblem(name, names.slice(0, seat), nounOf(players[seat]))),
  );
  const regulars = $derived(present(roster));
  const renamings = $derived(
    players.map((_, seat) => (problems[seat] ? null : renamingAt(players, seat, roster))),
  );
  /** By seat, an unseated regular who once had the name on that line. */
  const formerOwners = $derived(
    players.map(({ name, computer }, seat) => {
      const regular = computer || problems[seat] ? undefined : regularOnceNamed(roster, name);
      return seated.some(({ id }) => id === regular?.id) ? undefined : regular;
    }),
  );
  /** The line in hand before the first key, since half a name says nothing of its partners. */
  let untyped: Pick<SeatEntry, 'name' | 'partners'> | undefined;

  function nounOf(line: Player): Noun {
    return isWholeCouple(line) ? seats.noun : lines.noun;
  }

  /** Why these cannot all be added. */
  function refusalOf(added: Player[]): Wording | null {
    const whole = couples ? [...players, ...added].filter(isWholeCouple).length : 0;
    const { max, noun } = whole > 0 ? seats : lines;
    if (players.length + added.length + whole > lines.max)
      return () => t('setup.full', { max, noun });
    const [refusal] = added.flatMap((line, index) => {
      const before = added.slice(0, index).map(({ name }) => name);
      return nameProblem(line.name, [...names, ...before], nounOf(line)) ?? [];
    });
    return refusal ? () => describeNameProblem(refusal) : null;
  }

  /** Two guests who stay together. Either may be listed already, unless in a couple of their own choosing. */
  function addCouple(partners: string[]): Wording | null {
    const placeOf = (name: string): number =>
      names.findIndex((one) => nameKey(one) === nameKey(name));
    const marks = marksOf(players, couples ?? []);
    const [one, other] = partners.map(placeOf);
    if (one !== other && marks[one]?.isPicked && marks[one].number === marks[other]?.number)
      return null;
    const isFree = (name: string, index: number): boolean => {
      const place = placeOf(name);
      const isTwin = index > 0 && place === placeOf(partners[0]);
      return place >= 0 && !isTwin && !players[place].computer && !marks[place]?.isPicked;
    };
    const added = partners.flatMap((name, index) => (isFree(name, index) ? [] : { name }));
    const refusal = refusalOf(added);
    if (refusal) return refusal;
    const before = couples ?? [];
    for (const guest of added) add(guest);
    const picked = partners.map(placeOf);
    const others = before.filter((couple) => !picked.every((place) => couple.includes(place)));
    mark(players, pairedByHand(players, others, picked));
    return null;
  }

  /** Seats someone, or says why not. */
  function add({ name, id, ...rest }: SeatEntry): Wording | null {
    const partners = couples && !rest.computer && partnersIn(name);
    if (partners) return addCouple(partners);
    const refusal = refusalOf([{ name, ...rest }]);
    if (refusal) return refusal;
    const regular = rest.computer
      ? undefined
      : (regularWithId(regulars, { id }) ?? regularNamed(regulars, name));
    const token = freeToken(
      tokens,
      regulars.map((known) => known.token),
      regular?.token,
    );
    players.push({ ...rest, name: regular?.name ?? cleanName(name), id: regular?.id, token });
    return null;
  }

  /** Someone who is listed already gets what was pasted. A name that is pasted twice is refused. */
  function addPasted(entries: Player[], choices: object = {}): { name: string; why: Wording }[] {
    onchoose(choices);
    const listed = new Map(players.map((player) => [nameKey(player.name), player]));
    return entries.flatMap(({ name, ...rest }, index) => {
      const isRepeat = entries.slice(0, index).some((one) => nameKey(one.name) === nameKey(name));
      const line = isRepeat ? undefined : listed.get(nameKey(name));
      if (line) Object.assign(line, rest, rest.computer && { id: undefined });
      const why = line ? null : add({ name, ...rest });
      return why ? { name, why } : [];
    });
  }

  /** Neighbors are partners until the list changes, and must stay so after it. */
  function keepCouples(): void {
    if (couples) mark(players, marksOf(players, couples));
  }

  async function move(from: number, to: number): Promise<void> {
    keepCouples();
    const focused = document.activeElement as HTMLElement | null;
    players.splice(to, 0, ...players.splice(from, 1));
    await tick();
    focused?.focus();
  }

  function rename(seat: number, name: string): void {
    const line = $state.snapshot(players[seat]);
    untyped ??= { name: line.name, partners: line.partners };
    Object.assign(players[seat], retyped({ ...line, ...untyped }, name, roster));
  }

  function seatInstead(seat: number, { id, name, isRemoved }: Regular): void {
    // A removed regular comes back by name, since a remembered table drops their id.
    const line = { ...$state.snapshot(players[seat]), id: isRemoved ? undefined : id };
    Object.assign(players[seat], retyped(line, name, roster));
  }

  async function showLanguages(): Promise<void> {
    wantsLanguages = true;
    await tick();
    list.querySelector('select')?.focus();
  }

  function pickLanguage(player: SeatEntry, language = ''): void {
    player.pickedLanguage = language;
    wantsLanguages = true;
  }

  function remove(seat: number): void {
    keepCouples();
    players.splice(seat, 1);
    problem = null;
  }

  function setLevel(level: Level): void {
    for (const player of players) if (player.computer) player.level = level;
  }

  function tableProblem(): Wording | null {
    const { min, max, noun } = seats;
    const { length } = couples ?? players;
    const [missing, extra] = [min - length, length - max];
    if (missing > 0) return () => t('setup.too-few', { min, noun, missing, offersComputers });
    if (extra > 0 && couples?.some((couple) => couple.length === 1) && players.length <= lines.max)
      return () => t('setup.pair-up', { max });
    if (extra > 0) return () => t('setup.too-many', { max, noun, extra });
    return players.every(({ computer }) => computer) ? () => t('setup.no-person') : null;
  }

  /** Takes in a name still being typed, and points at the first thing wrong, if anything is. */
  export async function isReady(): Promise<boolean> {
    const firstNew = players.length;
    if (!field.submit()) return false;
    problem ??= tableProblem();
    await tick();
    // A hint about a name that came in with this very tap has not been seen yet.
    const wrong = list.querySelector<HTMLElement>(
      `[aria-invalid=true], li:nth-child(n + ${firstNew + 1}) [data-hint]`,
    );
    wrong?.focus();
    return !wrong;
  }
</script>

<div class="stack" bind:this={list}>
  {#if players.length > 0}
    <ol class="seats">
      {#each players as player, seat (player)}
        {const renaming = $derived(renamings[seat])}
        <PlayerRow
          player={{ ...player, token: tokens[seat], language: seated[seat]?.language }}
          {renaming}
          namesake={renaming?.isOn
            ? removedNamesake(roster, renaming.regular, player.name)
            : undefined}
          formerOwner={formerOwners[seat]}
          {seat}
          noun={lines.noun}
          problem={problems[seat] && describeNameProblem(problems[seat])}
          isLast={seat === players.length - 1}
          onrename={(name) => rename(seat, name)}
          onfocus={() => (untyped = undefined)}
          onseat={(regular) => seatInstead(seat, regular)}
          onsettlerename={(isRename) => (player.isRename = isRename)}
          onlanguage={showsLanguages && !player.computer
            ? (language) => pickLanguage(player, language)
            : undefined}
          onmove={(to) => move(seat, to)}
          onremove={() => remove(seat)}
        />
      {/each}
    </ol>
    {#if showsLanguages}
      <p class="muted">{sentences([t('setup.languages.text'), t('language.model-made')])}</p>
    {/if}
  {/if}
  <NameField
    bind:this={field}
    bind:typed
    bind:problem
    seats={lines}
    readEntries={(text) => readEntries?.(text) ?? (couples ? readCouplesAmong(text) : null)}
    onadd={(name) => add({ name })}
    onentries={addPasted}
  />
  <Regulars
    {regulars}
    {names}
    noun={lines.noun}
    {typed}
    onseat={(regular) => {
      problem = add({ name: regular.name, id: regular.id });
      if (!problem) typed = '';
    }}
  >
    {#if offersComputers}
      <button
        class="button"
        onclick={() =>
          (problem = add({
            name: spareComputerNames(seats.noun, names)[0] ?? '',
            computer: true,
            level: usualLevel(players),
          }))}
      >
        <Icon name="robot" />{t('setup.add-computer')}
      </button>
    {/if}
    {#if offersLanguages && !showsLanguages && players.some(({ computer }) => !computer)}
      <button class="button" onclick={showLanguages}>
        <Icon name="globe" />{t('setup.languages')}
      </button>
    {/if}
    {#if players.length > 1}<button class="button quiet" onclick={() => (players = [])}>
        {t('setup.clear')}
      </button>{/if}
  </Regulars>
  {#if players.some(({ computer }) => computer)}
    <LevelChoice label={t('setup.level')} value={usualLevel(players)} onchange={setLevel} />
  {/if}
</div>

<style>
  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
</style>
