<script lang="ts">
  import type { Player, Seat } from '../../../../engine/game';
  import { tokenLook, tokenOf } from '../../../../players/tokens';
  import { galleryPlan, type Size, type Spot } from './floor-plan';
  import type { Onlooker } from './tableau';

  /** The gallery's rails. Each couple hangs out the token of the one that it backs. */
  interface Props {
    room: Size;
    gallery: Onlooker[];
    spots: Map<Seat, Spot>;
    players: Player[];
  }

  const { room, gallery, spots, players }: Props = $props();
  const { y, size, width } = $derived(galleryPlan(room, gallery.length));
</script>

<div class="balconies" aria-hidden="true" style:--size="{size}px" style:top="{y}px">
  {#each ['left', 'right'].slice(0, gallery.length) as side (side)}
    <div class={['rail', side]} style:width="{width}px"></div>
  {/each}
  {#each gallery as { seat, backs } (seat)}
    {#if backs !== undefined}
      {const { path, fill, ink } = $derived(tokenLook(tokenOf(players, backs)))}
      <svg viewBox="-3 -3 46 46" style:left="{spots.get(seat)!.x}px">
        <path d={path} {fill} stroke={ink} stroke-width="5" />
      </svg>
    {/if}
  {/each}
</div>

<style>
  .balconies {
    position: absolute;
    z-index: 100;
    right: 0;
    left: 0;
  }

  .rail,
  svg {
    position: absolute;
    bottom: 0;
  }

  .rail {
    bottom: -3px;
    height: calc(var(--size) * 0.34 + 3px);
    border-block: 2px solid #c9a04a;
    border-bottom-width: 4px;
    background: repeating-linear-gradient(90deg, #c9a04a 0 2px, rgb(21 20 42 / 0.55) 0 8px);
  }

  .left {
    left: 0;
    border-radius: 0 0 8px;
  }

  .right {
    right: 0;
    border-radius: 0 0 0 8px;
  }

  svg {
    width: calc(var(--size) * 0.36);
    translate: -50% 0;
  }
</style>
