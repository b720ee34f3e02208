<script lang="ts">
  import { link } from '$lib/site/links';
  import Page from '$lib/site/Page.svelte';
  import TryIt from '$lib/site/TryIt.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { entry, Rules } = $derived(data);
</script>

<Page title="{entry.title} rules" world={entry.id}>
  <div class="card"><Rules /></div>
  {#snippet foot()}
    <TryIt {entry} isBig />
    <a class="button primary big" href={link(`new/${entry.id}/`)}>Play</a>
  {/snippet}
</Page>
