<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Player, Seat } from '../engine/game';
  import CaptionLines from './CaptionLines.svelte';
  import type { Caption } from './game-ui';

  /** A scene, and beside or below it a dock that says who acts and holds the controls. */
  interface Props {
    caption: Caption;
    turn?: { player: Player; seat: Seat } | null;
    /** Keeps the dock to itself, while it tells of what the scene has yet to show. */
    isUnseen?: boolean;
    scene: Snippet;
    aside?: Snippet;
    /** Keys for one entry after another. They take the place of the controls and actions, and never move. */
    pad?: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  /** How long a pad keeps its place after a tap, so that nothing else comes up under the finger. */
  const LINGER_MS = 700;

  const { caption, turn, isUnseen, scene, aside, pad, children, actions }: Props = $props();

  let tapped: { pad?: Snippet } | null = $state.raw(null);
  const shownPad = $derived.by(() => pad ?? tapped?.pad);
  let [wordsHeight, padHeight] = $state([0, 0]);

  $effect(() => {
    if (!tapped) return;
    const timeout = setTimeout(() => (tapped = null), LINGER_MS);
    return () => clearTimeout(timeout);
  });
</script>

<div class={['layout', { 'with-pad': shownPad }]}>
  <div class="scene"><div>{@render scene()}</div></div>
  <div
    class={['dock', { unseen: isUnseen }]}
    style:--words="{wordsHeight}px"
    style:--pad="{padHeight}px"
  >
    <div class="words">
      <div bind:offsetHeight={wordsHeight}>
        <CaptionLines {caption} {turn} />
        {@render aside?.()}
      </div>
    </div>
    {#if shownPad}
      <div
        class="controls pad"
        inert={!pad}
        bind:offsetHeight={padHeight}
        onclickcapture={() => (tapped = { pad })}
      >
        {@render shownPad()}
      </div>
    {:else}
      <div class="controls" inert={isUnseen}>{@render children?.()}</div>
      <div class="actions" inert={isUnseen}>{@render actions?.()}</div>
    {/if}
  </div>
</div>

<style>
  .layout {
    display: flex;
    flex-direction: column;
    gap: var(--s2);
    height: 100%;
    padding: 0 var(--s2);
    overflow: auto;
  }

  .scene {
    container: scene / size;
    /* A layer of its own, so that a press in the dock does not repaint it. */
    contain: strict;
    will-change: transform;
    position: relative;
    flex: 1 0 var(--scene-least, 0px);
    overflow: hidden;
    border-radius: var(--radius-l);
    background: var(--board, var(--surface));
  }

  /* A board's colors say whose turn it is and where they may go, as a real one's do. */
  .scene:not(:global(:has(table))) {
    forced-color-adjust: none;
  }

  /* Room for a table's head, its foot and a row between them, at any size of text. */
  .scene:global(:has(table)) {
    --scene-least: calc(100px + 4rem);
  }

  /* WebKit may not count a stretched box's height as known, and scenes fill theirs. */
  .scene > div {
    position: absolute;
    inset: 0;
  }

  .dock {
    --gap: var(--s2);
    --padding: 10px;
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: var(--gap);
    /* Room for most captions and a button, so that the scene keeps its size from step to step. */
    min-height: min(100%, var(--dock-least, clamp(9.75rem, 26%, 12rem)));
    padding: var(--padding);
    overflow: auto;
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  .words,
  .words > div {
    display: contents;
  }

  .controls,
  .actions,
  .words > div > :global(*) {
    /* It starts part-way in, so that no frame is both unseen and live. */
    transition: opacity 0.16s -0.04s;
  }

  .unseen > :is(.controls, .actions),
  .unseen .words > div > :global(*) {
    opacity: 0;
    transition: none;
  }

  .controls {
    display: flex;
    flex-direction: column;
    gap: var(--s2);
    min-height: 60px;
    margin: auto -6px -6px;
    padding: 6px;
    overflow: auto;
  }

  /* A bar at the foot that the content covers once it is scrolled to its end. */
  .controls {
    background:
      linear-gradient(var(--surface), var(--surface)) bottom / 100% 14px local no-repeat,
      linear-gradient(transparent, var(--line)) bottom / 100% 14px no-repeat;
  }

  .controls > :global(*) {
    flex-shrink: 0;
  }

  .actions {
    display: flex;
    flex: none;
    gap: var(--s2);
  }

  .actions > :global(*) {
    flex: 1 1 auto;
  }

  .controls:not(:global(:has(*))),
  .actions:not(:global(:has(*))) {
    display: none;
  }

  /* Even with nothing in it, so that the caption stands in the middle of the spare room. */
  .controls:not(:global(:has(*))) + .actions {
    display: flex;
    margin-top: auto;
  }

  /* A pad stands at the foot of the dock. Where room is short the words give way, and then the scene. */
  .with-pad .scene {
    flex-shrink: 1;
  }

  /* Both are reversed, so that it is the top that runs out of view, and not the keys or what to tap. */
  .with-pad .dock {
    --words-room: clamp(4.5rem, 100cqh - var(--pad) - 8rem, 8rem);
    flex-direction: column-reverse;
    flex-shrink: 1000;
    min-height: calc(
      min(var(--words), var(--words-room)) + var(--pad) + var(--gap) + 2 * var(--padding)
    );
  }

  .with-pad .words {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    order: 1;
    min-height: 0;
    overflow: hidden auto;
  }

  .with-pad .words > div {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--gap);
  }

  .controls.pad {
    flex: none;
    gap: 6px;
    margin: 0;
    padding: 0;
    overflow: visible;
    background: none;
  }

  .pad[inert] {
    opacity: 0.3;
  }

  /* These ask the frame, whose size no notice changes. */
  @container frame (max-height: 39.9rem) or ((max-width: 39.9rem) and (max-height: 42rem)) {
    .dock {
      --gap: 6px;
      --padding: var(--s2);
      --key: 44px;
    }

    .actions > :global(.button) {
      min-height: 46px;
      font-size: var(--text-m);
    }
  }

  /* With very large text there is no room to share, and the whole layout scrolls. */
  @container frame (max-width: 19rem) {
    .with-pad .scene {
      flex-shrink: 0;
    }
  }

  @container frame (min-width: 40rem) and (min-height: 40rem) {
    .layout {
      gap: var(--s3);
      padding: 0 var(--s4) var(--s4);
    }

    .dock {
      --gap: var(--s3);
      --padding: var(--s5);
      min-height: var(--dock-least, clamp(15rem, 27%, 18.5rem));
    }

    .actions > :global(.button) {
      min-height: 68px;
      font-size: var(--text-l);
    }
  }

  @container frame (min-aspect-ratio: 8/7) and (min-width: 34rem) {
    .layout {
      flex-direction: row;
      padding-bottom: max(var(--s2), 2vmin);
    }

    .scene {
      flex-basis: 0;
    }

    .layout .dock {
      flex: 0 0 clamp(19rem, 46%, 26rem);
      min-height: 0;
    }

    .with-pad .words > div {
      flex-grow: 1;
    }
  }

  @media (forced-colors: active) {
    .dock,
    .scene:global(:has(table)) {
      border: 1px solid;
    }
  }
</style>
