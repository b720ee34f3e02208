<script lang="ts">
  import { onMount } from 'svelte';
  import { holdUpdates } from '../../device/offline.svelte';
  import { keepAwake } from '../../device/wake-lock';
  import type { CatalogEntry } from '../../games/catalog';
  import type { GameUi } from '../game-ui';
  import { setHint, setRecent } from '../context';
  import { logOf } from '../log';
  import type { Session } from '../session.svelte';
  import {
    guardSecrets,
    keepFocus,
    paceComputers,
    settleTaps,
    trackHints,
  } from '../watchers.svelte';
  import Announcer from './Announcer.svelte';
  import Cover from './Cover.svelte';
  import Ending from './Ending.svelte';
  import Frame from './Frame.svelte';
  import Panels, { type Panel } from './Panels.svelte';
  import SaveNotice from './SaveNotice.svelte';
  import Secret from './Secret.svelte';
  import Toolbar from './Toolbar.svelte';
  import TopBar from './TopBar.svelte';

  const RECENT_EVENTS = 30;

  /** The page makes a new one of these for each game, so the props never change. */
  const props: { session: Session; ui: GameUi; entry: CatalogEntry } = $props();
  // svelte-ignore state_referenced_locally
  const { session, ui, entry } = props;

  let panel: Panel | null = $state(null);
  let quarterTurns = $state(0);
  let main: HTMLElement | undefined = $state();
  const isOver = $derived(session.cue.kind === 'over');
  const handOffKey = $derived.by(() => {
    const { handOff, match } = session;
    if (!handOff) return '';
    // A look at one's own secrets outlasts a free reading; any other hand-off starts afresh.
    return `${handOff.kind} ${handOff.seat} ${handOff.kind === 'peek' ? '' : match.moves.length}`;
  });

  setHint(trackHints(session, ui));
  setRecent(() =>
    logOf(session.match, ui, session.names, RECENT_EVENTS).filter(({ kind }) => kind !== 'minor'),
  );
  guardSecrets(session);
  paceComputers(session, ui, () => panel !== null);
  keepFocus(
    session,
    () => main,
    () => panel !== null,
  );
  const isSettling = settleTaps(session);
  onMount(() => void session.start());
  $effect(() => (isOver ? undefined : keepAwake()));
  $effect(() => (isOver && !session.trouble ? undefined : holdUpdates()));

  function openPanel(name: Panel): void {
    session.putAway();
    panel = name;
  }
</script>

<svelte:head><title>{entry.title} · Parlour</title></svelte:head>

<Frame world={entry.id} quarterTurns={session.screen === 'table' ? quarterTurns : 0}>
  {#snippet bar()}<TopBar {session} title={entry.title} />{/snippet}
  {#snippet tools()}<Toolbar {session} {ui} onopen={openPanel} />{/snippet}
  {#snippet notice()}<SaveNotice {session} />{/snippet}

  <main
    bind:this={main}
    data-screen={session.screen}
    aria-busy={session.isBusy}
    class={{ settling: isSettling() }}
    oncontextmenu={(event) => session.screen !== 'result' && event.preventDefault()}
  >
    {#if session.handOff}
      {#key handOffKey}
        {#if session.screen === 'privacy'}
          <Cover {session} {ui} handOff={session.handOff} />
        {:else}
          <Secret {session} {ui} handOff={session.handOff} />
        {/if}
      {/key}
    {:else if isOver}
      <Ending {session} {ui} {entry} />
    {:else}
      <ui.Table play={session} />
    {/if}
    <Announcer {session} {ui} />
  </main>

  {#if panel}
    <Panels
      {panel}
      {session}
      {ui}
      onturn={() => (quarterTurns = (quarterTurns + 1) % 4)}
      onclose={() => (panel = null)}
    />
  {/if}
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

  .settling {
    pointer-events: none;
  }

  @media print {
    main {
      container-type: normal;
    }
  }
</style>
