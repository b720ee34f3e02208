<script lang="ts">
  import UpdateOffer from '../components/UpdateOffer.svelte';
  import { playLink } from '../device/links';
  import { t } from '../language/messages.svelte';
  import { unsaved } from '../storage/unsaved';
</script>

{#each unsaved.keys() as id (id)}
  <div class="card row" role="alert">
    <p class="problem">{t('unsaved.warning')}</p>
    <a class="button" href={playLink(id)}>{t('unsaved.open')}</a>
  </div>
{:else}
  <UpdateOffer />
{/each}

<style>
  p {
    flex: 1 1 14rem;
  }
</style>
