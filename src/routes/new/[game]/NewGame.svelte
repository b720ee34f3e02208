<script lang="ts">
  import { untrack } from 'svelte';
  import { page } from '$app/state';
  import Modal from '$lib/components/controls/Modal.svelte';
  import Toggle from '$lib/components/controls/Toggle.svelte';
  import { unlockSpeech } from '$lib/device/audio/speech';
  import type { Player } from '$lib/engine/game';
  import { couplesIn, marksOf } from '$lib/engine/pairs';
  import { titleOf } from '$lib/games/listing';
  import { t } from '$lib/language/messages.svelte';
  import { asCoupleList, asGuestList, mark } from '$lib/players/guest-list';
  import { countNewcomers } from '$lib/players/newcomers';
  import { type SeatEntry, seatTable } from '$lib/players/seating';
  import type { Setup } from '$lib/runner/match';
  import { type Length, type Pace, roundedLength } from '$lib/runner/pace';
  import TableOptions from '$lib/session/panels/TableOptions.svelte';
  import { startGame } from '$lib/session/start';
  import Page from '$lib/shell/Page.svelte';
  import { seat } from '$lib/storage/seating';
  import { rememberedSetup, rememberSetup, type SetupForm } from '$lib/storage/setups';
  import type { PageData } from './$types';
  import Estimate from './Estimate.svelte';
  import { Estimates } from './estimates';
  import Pairs from './Pairs.svelte';
  import PlayerList from './PlayerList.svelte';

  const { entry, ui, module, roster, earlier, titles }: PageData = $props();
  const form = $state(
    untrack(() => rememberedSetup(entry, module, ui.setup.choicesSchema, roster)),
  );
  let list: PlayerList;
  let options: HTMLElement | undefined = $state();
  let isStarting = $state(false);
  let isReading = $state(false);

  const { pairing } = $derived(ui.setup);
  const isParty = $derived(pairing?.listsGuests(form.choices, form.entries) ?? false);
  const listed = $derived(isParty ? 'guests' : 'entries');
  // Plain data, because IndexedDB cannot store Svelte's proxies.
  const entries = $derived($state.snapshot(form[listed]));
  const seated = $derived(seatTable(entries, roster, () => '').players);
  const pairsAll = $derived(isParty && Boolean(pairing?.pairsAll(form.choices, entries)));
  const couples = $derived(isParty ? couplesIn(entries, pairsAll) : undefined);
  /** What each list last took from the other. */
  const carried = { guests: '', entries: '' };

  /** Names follow a switch between guests and whole couples, unless that list has its own. */
  function choose(change: object): void {
    const [before, lines] = [listed, entries];
    Object.assign(form.choices, change);
    if (listed === before) return;
    if (entries.length > 0 && JSON.stringify(entries) !== carried[listed]) return;
    form[listed] = isParty ? asGuestList(lines) : asCoupleList(lines);
    carried[listed] = JSON.stringify(form[listed]);
  }

  function withPairs(table: Player[]): SeatEntry[] {
    const marks = couples ? marksOf(entries, couples) : entries.map(({ pair }) => pair);
    return table.map((player, place) => ({ ...player, pair: marks[place] }));
  }

  const hasOptions = $derived(
    Boolean(ui.Setup || ui.secrets || ui.realDice || module.director.round),
  );
  const estimates = untrack(() => new Estimates(module));
  $effect(() => estimates.stop);

  function setupFor(table: Player[], change: object = {}): Setup {
    const choices = { ...$state.snapshot(form.choices), ...change };
    const { players, rules, options } = ui.setup.arrange(
      choices,
      isParty ? withPairs(table) : table,
    );
    return { game: entry.id, players, rules, preferences: { ...form.preferences, options } };
  }

  function paceWith(change?: object): Pace | null {
    const isPlayable = seatCount >= entry.seats.min && seatCount <= entry.seats.max;
    return isPlayable && !isFlawed ? estimates.of(setupFor(seated, change)) : null;
  }

  function lengthWith(change: object): Length | null {
    const pace = paceWith(change);
    return pace && roundedLength(pace.minutes);
  }

  const setup = $derived(setupFor(seated));
  const seatCount = $derived(setup.players.length);
  const isFlawed = $derived(
    ui.setup.isReady?.(form.choices) === false ||
      Boolean(module.game.rulesFlaw?.(setup.rules, seatCount)),
  );

  // Only what changes here is stored, so that a look at one game cannot alter another's table.
  for (const part of Object.keys(form) as (keyof SetupForm)[]) {
    let stored = JSON.stringify(form[part]);
    $effect(() => {
      const latest = JSON.stringify(form[part]);
      if (latest !== stored) rememberSetup(entry, { [part]: form[part] });
      stored = latest;
    });
  }

  async function start(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    unlockSpeech();
    try {
      if (!(await list.isReady())) return;
      // The game's own options say what is wrong.
      if (isFlawed) return options?.querySelector<HTMLElement>('[role=alert]')?.focus();
      const players = await seat(entries, roster);
      rememberSetup(entry, { [listed]: withPairs(players) });
      const hasOpening = ui.opening && countNewcomers(players, earlier, roster) > 0;
      await startGame(entry, setupFor(players), { hasOpening, isJustSeated: true });
    } finally {
      isStarting = false;
    }
  }
</script>

<Page title={titleOf(entry.id)} world={entry.id}>
  {#snippet corner()}
    {#if ui.Rules}<button class="button" onclick={() => (isReading = true)}>
        {t('setup.rules')}
      </button>{/if}
  {/snippet}
  <div class="columns">
    <section class="card stack">
      <div>
        <h2>{t('setup.who')}</h2>
        <p class="muted">
          {t(
            'setup.seats',
            isParty
              ? { min: entry.seats.min, max: entry.seats.max * 2, noun: 'player' }
              : { ...entry.seats },
          )}
        </p>
      </div>
      {#if page.state.isShortRematch && (seatCount < entry.seats.min || seated.every(({ computer }) => computer))}
        <p class="problem" role="alert">{t('setup.short-rematch')}</p>
      {/if}
      <PlayerList
        bind:this={list}
        bind:players={form[listed]}
        bind:typed={form.typed}
        {seated}
        {roster}
        seats={entry.seats}
        {couples}
        offersComputers={Boolean(module.director.computers)}
        offersLanguages={Boolean(module.director.secrets)}
        readEntries={ui.setup.readEntries}
        onchoose={choose}
      />
    </section>
    {#if hasOptions}
      <section class="card stack options" bind:this={options}>
        <h2>{t('setup.how')}</h2>
        {#if pairing && couples}
          <Pairs
            guests={form.guests}
            {seated}
            {couples}
            {pairsAll}
            onmark={(marks) => mark(form.guests, marks)}
            onpairall={(isOn) => choose(pairing.toPairAll(isOn))}
          />
        {/if}
        {#if ui.Setup}<ui.Setup
            players={form[listed]}
            choices={form.choices}
            {lengthWith}
            {titles}
            onchoose={choose}
            onchangeplayer={(seat, change) => Object.assign(form[listed][seat], change)}
          />{/if}
        <TableOptions
          preferences={form.preferences}
          director={module.director}
          {ui}
          onchange={(change) => Object.assign(form.preferences, change)}
        />
        {#if ui.secrets}
          <Toggle
            label={t('setup.pins')}
            text={t('setup.pins-text')}
            checked={form.preferences.pins}
            onchange={(pins) => (form.preferences.pins = pins)}
          />
        {/if}
      </section>
    {/if}
  </div>
  {#if isReading && ui.Rules}
    <Modal title={t('setup.how-to-play')} isWide onclose={() => (isReading = false)}>
      <ui.Rules game={{ ...setup, options: setup.preferences.options }} />
    </Modal>
  {/if}
  {#snippet foot()}
    <button class="button primary big" onclick={start}>
      {entry.isKit ? t('setup.start-scoring') : t('setup.start')}
    </button>
    {#if !entry.isKit}<Estimate pace={paceWith()} hasHandOffs={Boolean(ui.secrets)} />{/if}
  {/snippet}
</Page>

<style>
  .card {
    padding: max(var(--s3), 2.5vmin);
  }

  .options {
    gap: var(--s4);
  }
</style>
