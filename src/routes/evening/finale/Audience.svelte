<script lang="ts">
  import Character from '$lib/components/players/Character.svelte';
  import type { Guest } from './words';

  /** Everyone keeps a place in the front of the room, which is empty while they are `away`. */
  interface Props {
    guests: Guest[];
    away: Guest[];
    isCheering: boolean;
  }

  const { guests, away, isCheering }: Props = $props();
  const rows = $derived(guests.length > 12 ? 2 : 1);
</script>

<div class="audience" style:--across={Math.ceil(guests.length / rows)} aria-hidden="true">
  {#each guests as guest, index (guest.key)}
    {#if !away.includes(guest)}
      <div
        class={{ back: index % rows === 1 }}
        style:left="{((index + 1) / (guests.length + 1)) * 100}%"
      >
        <Character player={guest} pose={isCheering ? 'cheer' : 'stand'} />
      </div>
    {/if}
  {/each}
</div>

<style>
  .audience {
    --figure: clamp(48px, 165cqw / var(--across), 17cqh);
    position: absolute;
    inset: auto 0 0;
    filter: brightness(0.72);
  }

  .audience > div {
    position: absolute;
    z-index: 1;
    bottom: 0;
    translate: -50% 20%;
  }

  .audience > .back {
    z-index: 0;
    translate: -50% -16%;
  }
</style>
