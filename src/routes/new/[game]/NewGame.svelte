<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { readLocal, writeLocal } from '$lib/device/local';
  import { tableSchema, type TableSettings } from '$lib/engine/record';
  import { lastTable, seat } from '$lib/play/seating';
  import { startGame } from '$lib/play/start';
  import TableOptions from '$lib/play/ui/TableOptions.svelte';
  import Page from '$lib/site/Page.svelte';
  import Modal from '$lib/table/Modal.svelte';
  import PlayerList from '$lib/table/PlayerList.svelte';
  import Toggle from '$lib/table/Toggle.svelte';
  import type { PageData } from './$types';
  import Estimate from './Estimate.svelte';

  const { entry, ui, module, roster }: PageData = $props();
  const key = $derived(`table-${entry.id}`);
  let players = $state(untrack(() => lastTable(entry, roster)));
  let rules = $state({});
  let options = $state({});
  let table: TableSettings = $state(
    untrack(() => v.parse(tableSchema, { ...(readLocal(key) as object) })),
  );
  let list: PlayerList;
  let isStarting = $state(false);
  let isReading = $state(false);

  // Plain data, because IndexedDB cannot store Svelte's proxies.
  const setup = $derived($state.snapshot({ players, rules, table: { ...table, options } }));

  async function start(): Promise<void> {
    if (isStarting) return;
    isStarting = true;
    try {
      if (!(await list.isReady())) return;
      writeLocal(key, table);
      await startGame(entry, { ...setup, players: await seat(setup.players, entry, roster) });
    } finally {
      isStarting = false;
    }
  }
</script>

<Page title={entry.title} world={entry.id}>
  {#snippet corner()}
    {#if ui.Rules}<button class="button" onclick={() => (isReading = true)}>Rules</button>{/if}
  {/snippet}
  <div class="columns">
    <section class="card stack">
      <div>
        <h2>Who’s playing?</h2>
        <p class="muted">
          {entry.seats.min} to {entry.seats.max}
          {entry.seats.noun}s, in the order you sit.
        </p>
      </div>
      <PlayerList
        bind:this={list}
        bind:players
        {roster}
        seats={entry.seats}
        offersComputers={!entry.isKit}
      />
    </section>
    <section class="card stack options">
      <h2>How shall we play?</h2>
      <ui.Setup bind:players bind:rules bind:options />
      <TableOptions
        {table}
        hasDice={ui.hasDice}
        onchange={(change) => Object.assign(table, change)}
      />
      {#if ui.secrets}
        <Toggle
          label="PINs"
          text="Each player guards their secrets with three digits."
          checked={table.pins}
          onchange={(pins) => (table.pins = pins)}
        />
      {/if}
    </section>
  </div>
  {#if isReading && ui.Rules}
    <Modal title="How to play" isWide onclose={() => (isReading = false)}><ui.Rules /></Modal>
  {/if}
  {#snippet foot()}
    <button class="button primary big" onclick={start}>
      {entry.isKit ? 'Start scoring' : 'Start the game'}
    </button>
    {#if !entry.isKit}<Estimate {entry} {module} {setup} />{/if}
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
