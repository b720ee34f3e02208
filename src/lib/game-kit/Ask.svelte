<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One question on a secret screen, with the tap that ends it at the foot. */
  interface Props {
    title: string;
    confirm: string;
    /** What is still to be chosen, while something is. */
    missing?: string | null;
    onconfirm(): void;
    children: Snippet;
  }

  const { title, confirm, missing = null, onconfirm, children }: Props = $props();
</script>

<div class="ask">
  <div class="question stack">
    <h2 tabindex="-1" data-focus>{title}</h2>
    {@render children()}
  </div>
  <button class="button primary big" disabled={missing !== null} onclick={onconfirm}>
    {missing ?? confirm}
  </button>
</div>

<style>
  .ask {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--s2);
    min-height: 0;
  }

  .question {
    flex: 1;
    align-content: safe center;
    min-height: 0;
    margin: 0 calc(-1 * var(--s2));
    padding: var(--s2);
    overflow: auto;
  }

  h2 {
    font-size: max(var(--text-l), 4.5cqmin);
    text-align: center;
  }

  button {
    flex: none;
  }

  @container (min-width: 40rem) and (min-height: 36rem) {
    .question {
      gap: 2cqh;
    }

    .button {
      align-self: center;
      width: min(100%, 30rem);
      min-height: 68px;
      font-size: var(--text-l);
    }
  }

  /* A phone on its side has width to spare, and no height. */
  @container (min-width: 34rem) and (max-height: 24rem) {
    .ask {
      flex-direction: row;
      gap: var(--s4);
    }

    button {
      align-self: end;
      width: 11rem;
    }
  }
</style>
