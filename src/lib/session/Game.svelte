<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { secureRandom } from '../device/entropy';
  import { playLink } from '../device/links';
  import { holdUpdates } from '../device/app/offline.svelte';
  import { keepAwake } from '../device/wake-lock';
  import { setHint, setPacing } from '../game-kit/context';
  import type { GameUi } from '../game-kit/game-ui';
  import type { CatalogEntry } from '../games/catalog';
  import { titleOf } from '../games/listing';
  import { t, tableLanguage } from '../language/messages.svelte';
  import { seriesOf, turnKey } from '../runner/match';
  import type { OpenGame } from '../storage/open-game';
  import Announcements from './Announcements.svelte';
  import Announcer from './Announcer.svelte';
  import Ending from './ending/Ending.svelte';
  import Frame from './Frame.svelte';
  import { guardSecrets } from './hand-off/guard-secrets.svelte';
  import HandOff from './hand-off/HandOff.svelte';
  import { trackHints } from './hints.svelte';
  import { Host } from './host/host.svelte';
  import Opening from './host/Opening.svelte';
  import { keepFocus } from './keep-focus.svelte';
  import { paceComputers } from './pace-computers.svelte';
  import type { Panel } from './panels/panel';
  import Panels from './panels/Panels.svelte';
  import SaveNotice from './SaveNotice.svelte';
  import { Session } from './session.svelte';
  import Table from './Table.svelte';
  import Toolbar from './Toolbar.svelte';
  import TopBar from './TopBar.svelte';

  /** The page makes a new one of these for each game, so the props never change. */
  const props: OpenGame & { ui: GameUi; entry: CatalogEntry } = $props();
  // svelte-ignore state_referenced_locally
  const { match, store, ui, entry } = props;
  const session = new Session(match, {
    store,
    random: secureRandom,
    now: Date.now,
    supply: ui.supply && ((table) => ui.supply!(table, secureRandom, tableLanguage())),
  });
  const { live, covers } = session;

  let panel: Panel | null = $state.raw(null);
  let quarterTurns = $state(0);
  let main: HTMLElement | undefined = $state();
  const isOver = $derived(session.cue.kind === 'over');
  const title = $derived(seriesOf(session.match)?.title ?? titleOf(entry.id));
  const handOffKey = $derived.by(() => {
    const { handOff } = covers;
    if (!handOff) return '';
    // A cover that went up early stays as it is while computer players make their unseen picks.
    if (handOff.kind === 'secret') return `secret ${handOff.seat} ${session.match.events.length}`;
    // A look at one's own secrets outlasts a free reading; any other hand-off starts afresh.
    return `${handOff.kind} ${handOff.seat} ${handOff.kind === 'peek' ? '' : session.match.moves.length}`;
  });

  /** Computer players' turns are all one step, so that "Skip ahead" stays ready through them. */
  const meaning = $derived.by(() => {
    if (covers.handOff?.kind === 'secret') return handOffKey;
    return session.cue.kind === 'computer'
      ? 'computer'
      : turnKey(session.match) + JSON.stringify(session.cue);
  });

  const getHint = trackHints(session, ui);
  const host = new Host(session, ui, getHint);
  setHint(getHint);
  setPacing(host);
  guardSecrets(session);
  paceComputers(session, ui, host);
  keepFocus(
    session,
    () => main,
    () => panel !== null,
  );

  onMount(() => void session.start());
  $effect(() => (isOver ? undefined : keepAwake()));
  $effect(() => (isOver ? undefined : holdUpdates()));

  // This tab's version of a game that two tabs played has an address of its own.
  if (page.state.isFork) live.notice = { type: 'forked' };
  $effect(() => {
    if (live.notice?.type === 'forked' && store.id !== page.url.searchParams.get('id'))
      void goto(playLink(store.id), { replaceState: true, state: { isFork: true } });
  });

  function openPanel(next: Panel): void {
    covers.putAway();
    panel = next;
  }
</script>

<svelte:head><title>{t('play.page-title', { game: title })}</title></svelte:head>

<Frame world={entry.id} quarterTurns={session.screen === 'table' ? quarterTurns : 0}>
  {#snippet bar()}<TopBar {session} host={ui.caption && host} {title} />{/snippet}
  {#snippet tools()}<Toolbar {session} {ui} onopen={openPanel} />{/snippet}
  {#snippet notice()}<SaveNotice {session} /><Announcements {session} />{/snippet}

  <main
    bind:this={main}
    data-screen={session.screen}
    aria-busy={live.isBusy || session.computers.isThinking}
    data-meaning={meaning}
    oncontextmenu={(event) => session.screen !== 'result' && event.preventDefault()}
  >
    {#if session.cue.kind === 'opening'}
      {#if ui.opening && !covers.handOff}
        <Opening {session} {host} opening={ui.opening} step={session.cue.step} />
      {/if}
    {:else if !isOver}<Table
        {session}
        {ui}
        oncorrect={(at, part = 0) => openPanel({ type: 'correct', at, part })}
      />{/if}
    {#if covers.handOff}
      {#key handOffKey}
        <HandOff {session} {ui} handOff={covers.handOff} />
      {/key}
    {:else if isOver}
      <Ending {session} {ui} {entry} onopen={openPanel} />
    {/if}
    <Announcer {session} {ui} />
  </main>

  {#key panel}{#if panel}
      <Panels
        {panel}
        {session}
        {ui}
        {entry}
        onopen={openPanel}
        onturn={() => (quarterTurns = (quarterTurns + 1) % 4)}
        onclose={() => (panel = null)}
      />
    {/if}{/key}
</Frame>

<style>
  main {
    container-type: size;
    position: relative;
    grid-area: main;
  }

  main:not([data-screen='result']) {
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }

  @media print {
    main {
      container-type: normal;
    }
  }
</style>
