<script lang="ts">
  import { applyUpdate, offline } from '../device/offline.svelte';

  let isHeld = $state(false);
</script>

{#if offline.hasUpdate}
  <div class="card row no-print" role="status">
    <p>
      {isHeld
        ? 'A game is on in another tab. Finish or close it, then update.'
        : 'A new version of Parlour is ready.'}
    </p>
    <button class="button primary" onclick={async () => (isHeld = !(await applyUpdate()))}>
      Update
    </button>
  </div>
{/if}

<style>
  p {
    flex: 1 1 10rem;
  }
</style>
