<script lang="ts">
  import type { Snippet } from 'svelte';
  import room from './room.svg?no-inline';

  /** The parlour at the end of the night. What stands in it is placed on `--floor`. */
  const { children }: { children: Snippet } = $props();
</script>

<div class="room">
  <img src={room} alt="" />
  {@render children()}
</div>

<style>
  .room {
    --floor: var(--front, 9%);
    position: relative;
    height: 100%;
    overflow: hidden;
    background: #22322c;
    container-type: size;
    forced-color-adjust: none;
  }

  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: 50% 60%;
  }
</style>
