<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The foreground, where the die is rolled. It is `--table` high, with what stands on it. */
  const { children }: { children?: Snippet } = $props();
</script>

<div class={{ laid: children }}>
  <svg viewBox="0 0 76 56" aria-hidden="true">
    <path d="M40 22l12-19q3-3 6 1" fill="none" stroke="#e9dcf5" stroke-width="2.5" />
    <path d="M20 55q8-3 7-9h8q-1 6 7 9zM3 16h56q0 32-28 32t-28-32z" fill="#e9cfe3" />
    <path d="M6 23h50q-3 22-25 22t-25-22z" fill="#e8357a" />
    <ellipse cx="31" cy="23" rx="25" ry="4" fill="#ff8fb6" />
    <path d="M14 23a6 6 0 0 1 12 0zM33 25a5 5 0 0 1 10-1z" fill="#ffd666" />
    <path d="M12 30q3 8 9 10" fill="none" stroke="#fff" stroke-opacity=".6" stroke-width="2" />
    <path d="M58 40h14l-2 15h-10z" fill="#8fe0d0" />
  </svg>
  {@render children?.()}
</div>

<style>
  div {
    --cloth: min(var(--table) * 0.62, 52px);
    position: absolute;
    z-index: 3;
    inset: auto 0 0;
    display: flex;
    gap: clamp(4px, 1.6cqw, 14px);
    align-items: end;
    height: var(--table);
    padding-inline: var(--s2) var(--s1);
    background:
      radial-gradient(circle at 50% 0, #f6d9e3 5px, transparent 5.5px) 0
        calc(var(--table) - var(--cloth)) / 12px 6px repeat-x,
      linear-gradient(#8c2257, #5e1540) bottom / 100% var(--cloth) no-repeat;
  }

  .laid {
    --cloth: clamp(44px, var(--table) * 0.62, 52px);
  }

  svg {
    flex: none;
    height: calc(var(--table) - 6px);
    margin-bottom: 6px;
    stroke-linecap: round;
  }

  .laid > :global(ol) {
    flex: 1;
    margin-bottom: calc(var(--cloth) / 2 - 0.85em - 2px);
  }

  @container scene (max-width: 340px) {
    .laid svg {
      display: none;
    }
  }
</style>
