<script lang="ts">
  import { page } from '$app/state';
  import Icon from '$lib/components/controls/Icon.svelte';
  import Modal from '$lib/components/controls/Modal.svelte';
  import LevelChoice from '$lib/components/players/LevelChoice.svelte';
  import type { Level } from '$lib/engine/game';
  import { usualLevel } from '$lib/engine/people';
  import { sentences } from '$lib/language/format';
  import { t } from '$lib/language/messages.svelte';
  import { pairablePlaces } from '$lib/players/guest-list';
  import { spareComputerNames } from '$lib/players/names';
  import type { Wording } from '$lib/shell/wording';
  import GuestList from '../../guests/GuestList.svelte';
  import { MOST_GUESTS } from '../../guests/stored-list.svelte';
  import Pairs from './Pairs.svelte';
  import type { Party } from './party.svelte';

  /** All of setup that concerns who plays. */
  const { party }: { party: Party } = $props();
  const { entry, module, plan, form } = $derived(party.occasion);
  const { list, lines, couples } = $derived(party);
  const { min, max, noun } = $derived(entry.seats);
  const offersComputers = $derived(Boolean(module.director.computers));
  const people = $derived(list.lines.filter(({ computer }) => !computer));
  const playingCount = $derived(lines.filter(({ computer }) => !computer).length);
  let guests: GuestList;
  let wantsToPick = $state(false);
  let isPairing = $state(false);
  const isPicking = $derived(people.length > 0 && (wantsToPick || playingCount < people.length));

  const lead = $derived.by(() => {
    if (!isPicking)
      return t('setup.seats', couples ? { min, max: max * 2, noun: 'player' } : { min, max, noun });
    const isTurn = party.isCrowded && lines.some(({ tonight }) => (tonight?.satOut ?? 0) >= 1);
    return sentences([
      t('setup.pick', { count: playingCount, total: people.length }),
      ...(party.isCrowded ? [t(isTurn ? 'setup.pick.turns' : 'setup.pick.seats', { max })] : []),
    ]);
  });

  function tableProblem(): Wording | null {
    const missing = min - (couples ?? lines).length;
    if (missing > 0) return () => t('setup.too-few', { min, noun, missing, offersComputers });
    return playingCount === 0 ? () => t('setup.no-person') : null;
  }

  function addComputer(): void {
    const [name = ''] = spareComputerNames(
      noun,
      list.lines.map((line) => line.name),
    );
    const line = { name, computer: true, level: usualLevel(lines) };
    guests.add(
      line,
      party.fits([...lines, line]) ? undefined : () => t('setup.full', { max, noun }),
    );
  }

  function setLevel(level: Level): void {
    for (const line of lines) if (line.computer) line.level = level;
  }

  /** Takes in a name still being typed, and points at the first thing wrong, if anything is. */
  export async function isReady(): Promise<boolean> {
    const count = people.length;
    if (!(await guests.isReady(tableProblem))) return false;
    // A name that came in with this very tap must not leave anyone out unseen.
    return people.length === count || !party.isCrowded;
  }
</script>

<section class="card stack">
  <div>
    <h2>{t('setup.who')}</h2>
    <p class="muted" aria-live="polite">{lead}</p>
  </div>
  {#if page.state.isShortRematch && tableProblem()}
    <p class="problem" role="alert">{t('setup.short-rematch')}</p>
  {/if}
  <GuestList
    bind:this={guests}
    bind:typed={form.typed}
    {list}
    limit={party.listsCouples ? { max, noun } : { max: MOST_GUESTS, noun: 'player' }}
    takesCouples={party.isPaired}
    groups={isPicking ? undefined : couples?.map((places) => places.map((place) => lines[place]))}
    playing={lines}
    ontoggle={isPicking
      ? (line) => {
          wantsToPick = true;
          party.toggle(line);
        }
      : undefined}
    readEntries={plan.readEntries}
    onchoose={party.choose}
    onregroup={party.keepCouples}
  >
    {#if couples && pairablePlaces(lines).length > 1}
      <button class="button quiet" aria-haspopup="dialog" onclick={() => (isPairing = true)}>
        <Icon name="people" />{t('setup.pairs')}
      </button>
    {/if}
    {#if offersComputers && !(party.isCrowded && lines.length >= max)}
      <button class="button quiet" onclick={addComputer}>
        <Icon name="robot" />{t('setup.add-computer')}
      </button>
    {/if}
    {#if !isPicking && people.length > 1}
      <button class="button quiet" onclick={() => (wantsToPick = true)}>
        <Icon name="check" />{t('setup.pick.start')}
      </button>
    {/if}
  </GuestList>
  {#if lines.some(({ computer }) => computer)}
    <LevelChoice label={t('setup.level')} value={usualLevel(lines)} onchange={setLevel} />
  {/if}
</section>
{#if isPairing && plan.pairing && couples}
  <Modal title={t('setup.pairs.title')} onclose={() => (isPairing = false)}>
    <Pairs
      guests={lines}
      seated={party.table}
      {couples}
      pairsAll={party.pairsAll}
      onmark={party.mark}
      onpairall={(isOn) => party.choose(plan.pairing!.toPairAll(isOn))}
    />
    <form method="dialog" class="stack">
      <button class="button primary">{t('guests.done')}</button>
    </form>
  </Modal>
{/if}

<style>
  .card {
    padding: max(var(--s3), 2.5vmin);
  }

  /* On a phone the ways to play come below, and must begin in the first screen. */
  @media (max-width: 30rem) {
    .card,
    .card :global(.list) {
      gap: 6px;
    }

    .card {
      padding-block: var(--s2) 6px;
    }

    .card :global(.list .room) {
      --figure: 40px;
      --place: 3.1rem;
      --name: var(--text-s);
      padding-block: 24px 2px;
    }

    .card :global(.list .room.few) {
      --figure: 56px;
      --place: 4.5rem;
    }

    .card :global(.list .room .pair) {
      --place: 2.9rem;
      margin: 0 2px;
    }

    .card :global(.list .room .button) {
      gap: 0;
      padding: 2px;
    }

    .card :global(.list .room .figure) {
      padding-inline: 0;
    }

    .card :global(.list .room bdi) {
      padding-inline: 2px;
    }
  }
</style>
