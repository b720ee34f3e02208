<script lang="ts">
  import type { Color, Pile } from '../candies';
  import Candy from './Candy.svelte';

  /** A heap draws at most this many; its number says the rest. */
  const HEAP = 8;

  interface Props {
    place: string;
    label: string;
    colors: Color[];
    pile: Pile;
    isHeaped?: boolean;
  }

  const { place, label, colors, pile, isHeaped = false }: Props = $props();
</script>

<ul class={['piles', { heaped: isHeaped }]} aria-label={label}>
  {#each colors as color (color)}
    <li class={{ empty: pile[color] === 0 }}>
      <div class="heap" data-spot="{place} {color}">
        <Candy {color} count={isHeaped ? Math.min(HEAP, Math.max(1, pile[color])) : 1} />
      </div>
      <span class="display">{pile[color]}<span class="sr-only">&nbsp;{color}</span></span>
    </li>
  {/each}
</ul>

<style>
  .piles {
    display: flex;
    flex: 1;
    justify-content: space-evenly;
    font-size: calc(var(--candy) * 0.85);
  }

  li {
    position: relative;
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 0.1em;
    align-items: center;
  }

  .heap {
    display: grid;
    place-items: center;
  }

  .empty .heap {
    opacity: 0.3;
  }

  .heaped {
    font-size: min(46cqw / var(--colors), 8.5cqh);
  }

  .heaped li {
    flex-direction: column;
    gap: 0;
  }

  .heaped .heap {
    height: calc(var(--candy) * 2.2);
  }

  @container scene (max-height: 330px) {
    .heaped {
      font-size: calc(var(--candy) * 1.1);
    }

    .heaped li {
      flex-direction: row;
    }

    .heaped .heap {
      height: auto;
    }
  }
</style>
