<script lang="ts">
  import { page } from '$app/state';
  import { t } from '$lib/language/messages.svelte';
  import { mark } from '$lib/players/guest-list';
  import Pairs from './Pairs.svelte';
  import type { Party } from './party.svelte';
  import PlayerList from './PlayerList.svelte';

  /** All of setup that concerns who plays. */
  const { party }: { party: Party } = $props();
  const { entry, module, plan, roster, form } = $derived(party.occasion);
  const { seated, couples } = $derived(party);
  const isShort = $derived(
    (couples ?? seated).length < entry.seats.min || seated.every(({ computer }) => computer),
  );
  let list: PlayerList;

  /** Takes in a name still being typed, and points at the first thing wrong, if anything is. */
  export function isReady(): Promise<boolean> {
    return list.isReady();
  }
</script>

<section class="card stack">
  <div>
    <h2>{t('setup.who')}</h2>
    <p class="muted">
      {t(
        'setup.seats',
        couples
          ? { min: entry.seats.min, max: entry.seats.max * 2, noun: 'player' }
          : { ...entry.seats },
      )}
    </p>
  </div>
  {#if page.state.isShortRematch && isShort}
    <p class="problem" role="alert">{t('setup.short-rematch')}</p>
  {/if}
  <PlayerList
    bind:this={list}
    bind:players={form[party.listed]}
    bind:typed={form.typed}
    {seated}
    {roster}
    seats={entry.seats}
    {couples}
    offersComputers={Boolean(module.director.computers)}
    offersLanguages={Boolean(module.director.secrets)}
    readEntries={plan.readEntries}
    onchoose={party.choose}
  />
  {#if plan.pairing && couples}
    <Pairs
      guests={form.guests}
      {seated}
      {couples}
      pairsAll={party.pairsAll}
      onmark={(marks) => mark(form.guests, marks)}
      onpairall={(isOn) => party.choose(plan.pairing!.toPairAll(isOn))}
    />
  {/if}
</section>

<style>
  .card {
    padding: max(var(--s3), 2.5vmin);
  }
</style>
