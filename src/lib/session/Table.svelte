<script lang="ts">
  import type { GameUi, Play, PublicTable } from '../game-kit/game-ui';
  import type { Session } from './session.svelte';

  /** The public table. It stays in the page under a cover, unchanged, so that it is back at once. */
  const { session, ui, oncorrect }: { session: Session; ui: GameUi; oncorrect: Play['correct'] } =
    $props();

  let lastLook: (PublicTable & Pick<Play, 'caption'>) | null = null;

  const isCovered = $derived(session.screen !== 'table');
  const look = $derived.by(() => {
    if (!isCovered)
      lastLook = { ...session.table, caption: ui.caption?.(session.table) ?? { title: '' } };
    return lastLook;
  });

  // svelte-ignore state_referenced_locally
  const { submit, editDraft, enqueue, roll, resume, back, moveOn, skipComputers, setPreferences } =
    session;
  const play: Play | null = $derived(
    look && {
      ...look,
      ...{ submit, editDraft, enqueue, roll, resume, back, moveOn, skipComputers, setPreferences },
      correct: oncorrect,
      peek: session.covers.peek,
    },
  );
</script>

{#if play}<div inert={isCovered}><ui.Table {play} /></div>{/if}

<style>
  div {
    position: absolute;
    inset: 0;
  }

  [inert] {
    visibility: hidden;
  }

  /* This hides it without restyling all that is in it, on the way out and again on the way back. */
  @supports (content-visibility: hidden) {
    [inert] {
      visibility: visible;
      content-visibility: hidden;
    }
  }
</style>
