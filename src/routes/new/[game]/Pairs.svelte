<script lang="ts">
  import Choice from '$lib/components/controls/Choice.svelte';
  import Token from '$lib/components/players/Token.svelte';
  import { secureRandom } from '$lib/device/entropy';
  import type { Player } from '$lib/engine/game';
  import { isolate } from '$lib/language/bidi';
  import { t } from '$lib/language/messages.svelte';
  import { type Marks, pairablePlaces, pairedByHand, shuffledPairs } from '$lib/players/guest-list';
  import type { SeatEntry } from '$lib/players/seating';

  /** Who shares a seat with whom. */
  interface Props {
    guests: SeatEntry[];
    /** The guests as they will be in the game. */
    seated: Player[];
    /** Each couple's places in the list. */
    couples: number[][];
    pairsAll: boolean;
    onmark(marks: Marks): void;
    onpairall(isOn: boolean): void;
  }

  const { guests, seated, couples, pairsAll, onmark, onpairall }: Props = $props();
  const places = $derived(pairablePlaces(guests));
  const shown = $derived(couples.filter(([first]) => places.includes(first)));
  const singles = $derived(shown.filter(({ length }) => length === 1).length);
  const hasPairs = $derived(shown.length > singles);
  /** Neither answer is true of a table where only some came as couples. */
  const answer = $derived(hasPairs && singles > 1 ? null : hasPairs);
  const options = $derived([
    { value: true, label: t('setup.pairs.on') },
    { value: false, label: t('setup.pairs.off'), text: t('setup.pairs.off.text') },
  ]);

  let tapped: SeatEntry | undefined = $state.raw();
  const first = $derived(tapped ? guests.indexOf(tapped) : -1);

  function tap(place: number): void {
    const other = first;
    tapped = other < 0 ? guests[place] : undefined;
    if (other < 0 || other === place) return;
    const isCouple = couples.some((couple) => couple.includes(place) && couple.includes(other));
    if (!isCouple || !pairsAll) onmark(pairedByHand(guests, couples, [other, place]));
  }

  function pairAll(isOn: boolean | null): void {
    tapped = undefined;
    if (!isOn) onmark([]);
    onpairall(Boolean(isOn));
  }

  function shuffle(): void {
    onmark(shuffledPairs(guests, couples, secureRandom));
    tapped = undefined;
    if (!pairsAll) onpairall(true);
  }
</script>

{#if places.length > 1}
  <div class="stack pairs">
    <Choice label={t('setup.pairs')} {options} value={answer} onchange={pairAll} />
    {#if hasPairs}
      <!-- A guest keeps their button when they change couples, and with it the focus. -->
      <div class="couples" role="group" aria-label={t('setup.pairs')}>
        {#each shown.flat() as place (guests[place])}
          {const couple = $derived(shown.find((one) => one.includes(place))!)}
          {const partner = $derived(couple.find((one) => one !== place))}
          {const { name } = $derived(guests[place])}
          <button
            class={['button', { leads: couple[0] === place }]}
            aria-label={partner === undefined
              ? t('setup.pairs.guest-alone', { name })
              : t('setup.pairs.guest', { name, partner: guests[partner].name })}
            aria-pressed={place === first}
            onclick={() => tap(place)}
          >
            <Token player={seated[place]} /><bdi class="clip">{name}</bdi>
          </button>
          {#if partner === undefined}
            <span class="muted alone" aria-hidden="true">{t('setup.pairs.alone')}</span>
          {:else if couple[0] === place}<b aria-hidden="true">&</b>{/if}
        {/each}
      </div>
      <div class="row">
        <p class="grow muted" role="status">
          {first < 0
            ? t('setup.pairs.hint')
            : t('setup.pairs.next', { name: isolate(guests[first].name) })}
        </p>
        {#if places.length > 2}
          <button class="button" onclick={shuffle}>{t('setup.pairs.shuffle')}</button>
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  .pairs {
    gap: var(--s2);
  }

  .couples {
    --token: 26px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: 6px;
    align-items: center;
  }

  .couples button {
    justify-content: start;
    min-width: 0;
    padding-inline: var(--s2);
    border-radius: 22px;
  }

  .leads {
    grid-column: 1;
  }

  b {
    color: var(--accent);
    font: 700 var(--text-m) var(--display);
  }

  .alone {
    grid-column: 2 / -1;
  }

  .row p {
    flex-basis: 8rem;
  }
</style>
