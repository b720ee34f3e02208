<script lang="ts">
  import type { Color, Pile } from '../candies';
  import Candy from './Candy.svelte';

  const { colors, pile, onpick }: { colors: Color[]; pile: Pile; onpick(color: Color): void } =
    $props();
</script>

<div role="group" aria-label="Candies">
  {#each colors as color (color)}
    <button class="button" disabled={pile[color] === 0} onclick={() => onpick(color)}>
      <Candy {color} />{pile[color] === 0 ? `no ${color}` : color}
    </button>
  {/each}
</div>

<style>
  div {
    --candy: calc(var(--key, 48px) * 0.7);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(48px, 2.8rem), 1fr));
    gap: 5px;
  }

  button {
    flex-direction: column;
    gap: 1px;
    padding: calc(var(--key, 48px) * 0.1) 0;
    font-size: max(0.8125rem, var(--key, 48px) * 0.24);
  }
</style>
