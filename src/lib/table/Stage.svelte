<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { prefersStillness } from '../device/motion';
  import type { Player, Seat } from '../engine/game';
  import { TUMBLE_MS } from './die-drawing';
  import Token from './Token.svelte';

  /** A scene, and beside or below it a dock that says who acts and holds the controls. */
  interface Props {
    title: string;
    text?: string;
    turn?: { player: Player; seat: Seat } | null;
    /** Each time this grows, the dock keeps the outcome to itself until the die has landed. */
    rollId?: number;
    scene: Snippet;
    aside?: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  const { title, text, turn, rollId = 0, scene, aside, children, actions }: Props = $props();
  let dock: HTMLElement;
  let lastRoll = untrack(() => rollId);

  $effect(() => {
    const isNew = rollId > lastRoll;
    lastRoll = rollId;
    if (!isNew || prefersStillness()) return;
    for (const part of dock.children)
      part.animate({ opacity: [0, 0, 1], offset: [0, 0.8] }, TUMBLE_MS);
  });
</script>

<div class="stage">
  <div class="scene"><div>{@render scene()}</div></div>
  <div class="dock" bind:this={dock}>
    <div class="prompt">
      {#if turn}<Token {...turn} />{/if}
      <div class="grow">
        <h2 tabindex="-1" data-focus>{title}</h2>
        {#if text}<p class="muted">{text}</p>{/if}
      </div>
    </div>
    {@render aside?.()}
    <div class="controls">{@render children?.()}</div>
    <div class="actions">{@render actions?.()}</div>
  </div>
</div>

<style>
  .stage {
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

  .prompt {
    --token: 38px;
    display: flex;
    gap: var(--s2);
    align-items: center;
    padding: 0 var(--s1);
  }

  h2 {
    overflow-wrap: anywhere;
  }

  .muted {
    min-height: var(--text-least, 0);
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

    .prompt {
      --token: 30px;
    }

    h2 {
      font-size: 1.0625rem;
    }

    .muted {
      font-size: 0.8125rem;
      line-height: 1.25;
    }

    .actions > :global(.button) {
      min-height: 46px;
      font-size: var(--text-m);
    }
  }

  @container (min-width: 40rem) and (min-height: 36rem) {
    .stage {
      gap: var(--s3);
      padding: 0 var(--s4) var(--s4);
    }

    .dock {
      gap: var(--s3);
      min-height: 15rem;
      padding: var(--s5);
    }

    .prompt {
      --token: 56px;
      gap: var(--s3);
    }

    h2 {
      font-size: var(--text-xl);
    }

    .muted {
      font-size: 1.125rem;
    }

    .actions > :global(.button) {
      min-height: 68px;
      font-size: var(--text-l);
    }
  }

  @container (min-aspect-ratio: 5/4) and (min-width: 34rem) {
    .stage {
      flex-direction: row;
      padding-bottom: max(var(--s2), 2cqh);
    }

    .scene {
      flex-basis: 0;
    }

    .dock {
      flex: 0 0 clamp(19rem, 46%, 26rem);
    }

    .prompt {
      margin-top: auto;
    }
  }
</style>
