<script lang="ts">
  import type { ShowProps } from '../../../play/game-ui';
  import type { Lifeboat } from '../types';
  import Candy from './Candy.svelte';

  const { moment, seat }: ShowProps<Lifeboat> = $props();
  const { inPlay, owners } = $derived(moment.view);
</script>

<!-- Every color is on the screen, the same size, so its glow gives none of them away. -->
<p class="display">Your color is <span>{owners[seat]}</span></p>
<ul class="colors" aria-hidden="true">
  {#each inPlay as color (color)}
    <li class={{ own: color === owners[seat] }}>
      <Candy {color} /><span>{color === owners[seat] ? 'yours' : '\u00a0'}</span>
    </li>
  {/each}
</ul>
<p class="muted">Steer it into second place.</p>

<style>
  p {
    text-align: center;
  }

  .display {
    font-size: var(--text-l);
  }

  .colors {
    --candy: min(11cqw, 64px);
    display: flex;
    justify-content: center;
    font-size: var(--text-xs);
  }

  li {
    display: grid;
    justify-items: center;
    padding: 1.5cqmin;
    border: 2px solid transparent;
    border-radius: var(--radius);
  }

  .own {
    border-color: var(--muted);
  }
</style>
