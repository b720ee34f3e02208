<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A floor under a string of lights. The more guests stand on it, the smaller they are. */
  const { count, children }: { count: number; children: Snippet } = $props();
</script>

<div class={['room', { few: count <= 4, crowd: count > 12 }]}>{@render children()}</div>

<style>
  .room {
    --figure: clamp(60px, 9vmin, 76px);
    --place: max(4.5rem, 11vmin);
    --name: var(--text-m);
    padding: 30px 2px var(--s2);
    border-radius: var(--radius);
    background:
      radial-gradient(circle at 50% 15px, var(--gold) 3px, var(--glow) 4px, transparent 10px) top /
        44px 28px repeat-x,
      radial-gradient(27px 15px at 50% -3px, transparent 92%, var(--trim) 94% 100%, transparent 0)
        top / 44px 28px repeat-x,
      radial-gradient(ellipse at 50% 0, var(--glow), transparent 80%),
      var(--bg);
  }

  .few {
    --figure: clamp(80px, 14vmin, 112px);
    --place: max(4.5rem, 14vmin);
  }

  .crowd {
    --figure: clamp(48px, 7.5vmin, 64px);
    --place: max(3.6rem, 9.5vmin);
    --name: var(--text-s);
  }
</style>
