<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../device/entropy';
  import type { GameModule } from '../../engine/director';
  import { setHint, setPacing } from '../../game-kit/context';
  import type { GameUi } from '../../game-kit/game-ui';
  import type { CatalogEntry } from '../../games/catalog';
  import { titleOf } from '../../games/listing';
  import { t } from '../../language/messages.svelte';
  import { spareComputerNames } from '../../players/names';
  import { newMatch, toSaved, withProgress } from '../../runner/match';
  import type { GameStore } from '../../storage/autosave';
  import { languagesOfGuests } from '../hand-off/languages.svelte';
  import Frame from '../Frame.svelte';
  import { Session } from '../session.svelte';
  import TopBar from '../TopBar.svelte';
  import { Host } from './host.svelte';
  import Opening from './Opening.svelte';

  /** "Try it" for a game with no computer players: its opening, at a table that is never stored. */
  const props: { entry: CatalogEntry; module: GameModule; ui: GameUi; ondone(): void } = $props();
  const { entry, module, ui, ondone } = untrack(() => ({ ...props }));
  const { seats, rules } = ui.trial!;
  // The made-up players read what tonight's guests do, so that the lesson is in those languages too.
  const languages = languagesOfGuests();
  const players = spareComputerNames(entry.seats.noun, [])
    .slice(0, Math.max(seats, languages.length))
    .map((name, seat) => ({ name, language: languages.at(seat) }));
  const store: GameStore = {
    id: '',
    problem: null,
    saved: (match) => toSaved(match, { id: '', createdAt: '', updatedAt: '' }),
    save: async () => ({ type: 'saved' }),
  };
  const session = new Session(
    withProgress(newMatch(module, { game: entry.id, players, rules }), { openingStep: 0 }),
    { store, random: secureRandom, now: Date.now },
  );
  const host = new Host(session, ui, () => null);
  setHint(() => null);
  setPacing(host);

  $effect(() => {
    if (session.cue.kind !== 'opening') untrack(ondone);
  });
</script>

<svelte:head><title>{t('play.page-title', { game: titleOf(entry.id) })}</title></svelte:head>

<Frame world={entry.id}>
  {#snippet bar()}<TopBar {session} {host} title={titleOf(entry.id)} />{/snippet}
  {#if session.cue.kind === 'opening'}
    <main data-meaning={session.cue.step}>
      <Opening {session} {host} opening={ui.opening!} step={session.cue.step} />
    </main>
  {/if}
</Frame>

<style>
  main {
    container-type: size;
    position: relative;
    grid-area: main;
  }
</style>
