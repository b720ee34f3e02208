<script lang="ts">
  import { type Snippet, untrack } from 'svelte';
  import { TUMBLE_MS } from '../components/dice/die-drawing';
  import { prefersStillness } from '../device/motion';
  import type { Player, Seat } from '../engine/game';
  import CaptionLines from './CaptionLines.svelte';
  import type { Caption } from './game-ui';

  /** A scene, and beside or below it a dock that says who acts and holds the controls. */
  interface Props {
    caption: Caption;
    turn?: { player: Player; seat: Seat } | null;
    /** Each time this grows, the dock keeps the outcome to itself until the die has landed. */
    rollId?: number;
    scene: Snippet;
    aside?: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  const UNSEEN_SHARE = 0.8;

  const { caption, turn, rollId = 0, scene, aside, children, actions }: Props = $props();

  let lastRoll = untrack(() => rollId);
  let isUnseen = $state(false);
  const roll = $derived(rollId);

  $effect(() => {
    const isNew = roll > lastRoll;
    lastRoll = roll;
    if (!isNew || prefersStillness()) return;

    isUnseen = true;
    const timeout = setTimeout(() => (isUnseen = false), TUMBLE_MS * UNSEEN_SHARE);
    return () => {
      clearTimeout(timeout);
      isUnseen = false;
    };
  });
</script>

<div class="layout">
  <div class="scene"><div>{@render scene()}</div></div>
  <div class={['dock', { unseen: isUnseen }]}>
    <CaptionLines {caption} {turn} />
    {@render aside?.()}
    <div class="controls" inert={isUnseen}>{@render children?.()}</div>
    <div class="actions" inert={isUnseen}>{@render actions?.()}</div>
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
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: var(--s2);
    min-height: min(100%, 9rem);
    padding: 10px;
    overflow: auto;
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  .dock > :global(*) {
    /* It starts part-way in, so that no frame is both unseen and live. */
    transition: opacity 0.16s -0.04s;
  }

  .unseen > :global(*) {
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

  .controls:not(:global(:has(*))) + .actions {
    margin-top: auto;
  }

  @container (max-height: 35.9rem) {
    .dock {
      gap: 6px;
      padding: var(--s2);
    }

    .actions > :global(.button) {
      min-height: 46px;
      font-size: var(--text-m);
    }
  }

  @container (min-width: 40rem) and (min-height: 36rem) {
    .layout {
      gap: var(--s3);
      padding: 0 var(--s4) var(--s4);
    }

    .dock {
      gap: var(--s3);
      min-height: 15rem;
      padding: var(--s5);
    }

    .actions > :global(.button) {
      min-height: 68px;
      font-size: var(--text-l);
    }
  }

  @container (min-aspect-ratio: 5/4) and (min-width: 34rem) {
    .layout {
      flex-direction: row;
      padding-bottom: max(var(--s2), 2cqh);
    }

    .scene {
      flex-basis: 0;
    }

    .dock {
      flex: 0 0 clamp(19rem, 46%, 26rem);
    }
  }

  @media (forced-colors: active) {
    .dock,
    .scene:global(:has(table)) {
      border: 1px solid;
    }
  }
</style>
