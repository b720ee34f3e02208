<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '$lib/components/controls/Modal.svelte';
  import Toggle from '$lib/components/controls/Toggle.svelte';
  import { unlockSpeech } from '$lib/device/audio/speech';
  import type { Player } from '$lib/engine/game';
  import { range } from '$lib/engine/lists';
  import type { SetupUi, WayToPlay } from '$lib/game-kit/setup-ui';
  import { titleOf } from '$lib/games/listing';
  import { t } from '$lib/language/messages.svelte';
  import { countNewcomers } from '$lib/players/newcomers';
  import type { Setup } from '$lib/runner/match';
  import { type Length, type Pace, roundedLength } from '$lib/runner/pace';
  import InTableLanguages from '$lib/session/panels/InTableLanguages.svelte';
  import TableOptions from '$lib/session/panels/TableOptions.svelte';
  import { startGame } from '$lib/session/start';
  import Page from '$lib/shell/Page.svelte';
  import { earlierTables } from '$lib/storage/listings';
  import { rememberedSetup, rememberSetup, type SetupForm } from '$lib/storage/setups';
  import type { PageData } from './$types';
  import Changes from './Changes.svelte';
  import Estimate from './Estimate.svelte';
  import { Estimates } from './estimates';
  import Guests from './Guests.svelte';
  import MoreOptions from './MoreOptions.svelte';
  import { Party } from './party.svelte';
  import {
    changedChoices,
    changedPreferences,
    type Choices,
    defaultPreferences,
    rememberedChoicesSchema,
    toDefaults,
    toSwitch,
    wayOf,
  } from './ways';
  import Ways from './Ways.svelte';

  /** Lengths are for so many until the table has enough players of its own. */
  const USUAL_SEATS = 4;

  const { entry, ui, module, roster, titles }: PageData = $props();
  const plan: SetupUi = untrack(() => ui.setup);
  const form = $state(untrack(() => rememberedSetup(entry, rememberedChoicesSchema(plan))));
  const party = untrack(() => new Party({ entry, module, plan, roster, form }));
  let guests: Guests;
  let more: MoreOptions | undefined = $state();
  let showsOptions = $state(plan.isUnfinished?.(form.choices) ?? false);
  let startButton: HTMLElement | undefined = $state();
  let isStarting = $state(false);
  let isReading = $state(false);

  const hasOptions = $derived(
    Boolean(ui.Setup || ui.secrets || ui.realDice || module.director.round),
  );
  const estimates = untrack(() => new Estimates(module));
  $effect(() => estimates.stop);

  const choices = $derived($state.snapshot(form.choices) as Choices);
  const way = $derived(wayOf(plan, choices, party.table));
  const changes = $derived([
    ...changedChoices(plan, way, choices, party.table),
    ...changedPreferences(form.preferences),
  ]);

  function choose(change: object): void {
    party.choose({ wayToPlay: way?.id, ...change });
  }

  function chooseWay(next: WayToPlay): void {
    party.choose(toSwitch(plan, way, next));
    if (next.opensOptions) showsOptions = true;
  }

  function reset(): void {
    party.choose(toDefaults(plan, way, choices));
    form.preferences = defaultPreferences();
    // The button goes with the changes.
    startButton?.focus();
  }

  function setupFor(table: Player[], change: object = {}): Setup {
    const { players, rules, options } = plan.arrange({ ...choices, ...change }, table);
    return { game: entry.id, players, rules, preferences: { ...form.preferences, options } };
  }

  const setup = $derived(setupFor(party.table));
  const nearestSeats = (count: number): number =>
    Math.min(entry.seats.max, Math.max(entry.seats.min, count));
  const isPlayable = $derived(nearestSeats(setup.players.length) === setup.players.length);
  const isSound = ({ rules, players }: Setup): boolean =>
    !module.game.rulesFlaw?.(rules, players.length);
  const isFlawed = $derived(plan.isReady?.(choices) === false || !isSound(setup));
  const usualSeats = $derived(nearestSeats(Math.max(USUAL_SEATS, setup.players.length)));
  const standIns = $derived(range(usualSeats).map((seat): Player => ({ name: String(seat) })));

  function trialWith(change?: object): Setup {
    const trial = setupFor(isPlayable ? party.table : standIns, change);
    // Another way may need more seats for the same guests.
    return { ...trial, players: trial.players.slice(0, entry.seats.max) };
  }

  function paceWith(change?: object): Pace | null {
    const trial = trialWith(change);
    return isSound(trial) ? estimates.of(trial) : null;
  }

  function lengthWith(change: object): Length | null {
    const pace = paceWith(change);
    return pace && roundedLength(pace.minutes);
  }

  function lengthOf(one: WayToPlay): Length | null {
    const change = one === way ? {} : toSwitch(plan, way, one);
    // Options that cannot be played have no length, so the card shows the way's own.
    return lengthWith(isSound(trialWith(change)) ? change : toDefaults(plan, one, choices));
  }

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
      if (!(await guests.isReady())) return;
      if (isFlawed) return await more?.showProblem();
      const [players, earlier] = await Promise.all([
        party.seat(),
        ui.opening ? earlierTables(entry.id) : [],
      ]);
      const hasOpening = ui.opening && countNewcomers(players, earlier, roster) > 0;
      await startGame(entry, setupFor(players), { hasOpening, isJustSeated: true });
    } finally {
      isStarting = false;
    }
  }
</script>

{#snippet ownPart(Part: SetupUi['Basics'])}
  {#if Part}<Part
      players={party.lines}
      choices={form.choices}
      {lengthWith}
      {titles}
      onchoose={choose}
      onchangeplayer={party.change}
    />{/if}
{/snippet}

<Page title={titleOf(entry.id)} world={entry.id}>
  {#snippet corner()}
    {#if ui.Rules}<button class="button" onclick={() => (isReading = true)}>
        {t('setup.rules')}
      </button>{/if}
  {/snippet}
  <div class={['columns', { changed: changes.length > 0 }]}>
    <Guests bind:this={guests} {party} />
    {#if hasOptions}
      <section class="card stack">
        <div>
          <h2>{t('setup.how')}</h2>
          {#if plan.ways}
            <p class="muted">
              {t('setup.times-for', { count: isPlayable ? party.table.length : usualSeats })}
            </p>
          {/if}
        </div>
        {#if plan.ways}
          <Ways game={entry.id} ways={plan.ways} chosen={way} {lengthOf} onchoose={chooseWay} />
        {/if}
        {@render ownPart(plan.Basics)}
        <MoreOptions bind:this={more} bind:isOpen={showsOptions}>
          {@render ownPart(ui.Setup)}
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
        </MoreOptions>
      </section>
    {/if}
  </div>
  {#if isReading && ui.Rules}
    <Modal title={t('setup.how-to-play')} isWide onclose={() => (isReading = false)}>
      <InTableLanguages players={setup.players}>
        <ui.Rules game={{ ...setup, options: setup.preferences.options }} />
      </InTableLanguages>
    </Modal>
  {/if}
  {#snippet foot()}
    {#if changes.length > 0}<Changes {changes} onreset={reset} />{/if}
    <button class="button primary big" bind:this={startButton} onclick={start}>
      {entry.isKit ? t('setup.start-scoring') : t('setup.start')}
    </button>
    {#if !entry.isKit}<Estimate
        way={way?.words().name}
        pace={isPlayable ? paceWith() : null}
        hasHandOffs={Boolean(ui.secrets)}
      />{/if}
  {/snippet}
</Page>

<style>
  .card {
    padding: max(var(--s3), 2.5vmin);
  }

  @media (max-width: 30rem) {
    .columns,
    .card {
      gap: var(--s2);
    }

    .card {
      padding-block: var(--s2) var(--s3);
    }
  }

  /* The changes make the footer taller, and the focus must stay clear of it. */
  .changed :global(:is(input, button, summary)) {
    scroll-margin-bottom: 28vh;
  }
</style>
