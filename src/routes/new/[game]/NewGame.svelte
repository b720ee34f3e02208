<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '$lib/components/controls/Modal.svelte';
  import Toggle from '$lib/components/controls/Toggle.svelte';
  import { unlockSpeech } from '$lib/device/audio/speech';
  import type { Player } from '$lib/engine/game';
  import { titleOf } from '$lib/games/listing';
  import { t } from '$lib/language/messages.svelte';
  import { countNewcomers } from '$lib/players/newcomers';
  import type { Setup } from '$lib/runner/match';
  import { type Length, type Pace, roundedLength } from '$lib/runner/pace';
  import TableOptions from '$lib/session/panels/TableOptions.svelte';
  import { startGame } from '$lib/session/start';
  import Page from '$lib/shell/Page.svelte';
  import { rememberedSetup, rememberSetup, type SetupForm } from '$lib/storage/setups';
  import type { PageData } from './$types';
  import Estimate from './Estimate.svelte';
  import { Estimates } from './estimates';
  import Guests from './Guests.svelte';
  import { Party } from './party.svelte';

  const { entry, ui, module, roster, earlier, titles }: PageData = $props();
  const form = $state(
    untrack(() => rememberedSetup(entry, module, ui.setup.choicesSchema, roster)),
  );
  const party = untrack(() => new Party({ entry, module, plan: ui.setup, roster, form }));
  let guests: Guests;
  let options: HTMLElement | undefined = $state();
  let isStarting = $state(false);
  let isReading = $state(false);

  const hasOptions = $derived(
    Boolean(ui.Setup || ui.secrets || ui.realDice || module.director.round),
  );
  const estimates = untrack(() => new Estimates(module));
  $effect(() => estimates.stop);

  function setupFor(table: Player[], change: object = {}): Setup {
    const choices = { ...$state.snapshot(form.choices), ...change };
    const { players, rules, options } = ui.setup.arrange(choices, table);
    return { game: entry.id, players, rules, preferences: { ...form.preferences, options } };
  }

  function paceWith(change?: object): Pace | null {
    const isPlayable = seatCount >= entry.seats.min && seatCount <= entry.seats.max;
    return isPlayable && !isFlawed ? estimates.of(setupFor(party.table, change)) : null;
  }

  function lengthWith(change: object): Length | null {
    const pace = paceWith(change);
    return pace && roundedLength(pace.minutes);
  }

  const setup = $derived(setupFor(party.table));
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
      if (!(await guests.isReady())) return;
      // The game's own options say what is wrong.
      if (isFlawed) return options?.querySelector<HTMLElement>('[role=alert]')?.focus();
      const players = await party.seat();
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
    <Guests bind:this={guests} {party} />
    {#if hasOptions}
      <section class="card stack options" bind:this={options}>
        <h2>{t('setup.how')}</h2>
        {#if ui.Setup}<ui.Setup
            players={party.lines}
            choices={form.choices}
            {lengthWith}
            {titles}
            onchoose={party.choose}
            onchangeplayer={party.change}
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
