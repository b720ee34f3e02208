<script lang="ts">
  import { page } from '$app/state';
  import { link } from '$lib/site/links';
  import Page from '$lib/site/Page.svelte';
</script>

<Page title={page.status === 404 ? 'Nothing here' : 'This page didn’t load'}>
  <div class="card stack">
    <p>
      {page.status === 404
        ? 'Parlour has no page at this address.'
        : 'Check your connection, then reload. Your games are safe.'}
    </p>
    <a class="button primary big" href={link()}>Go home</a>
  </div>
</Page>
