<script lang="ts">
  import { page } from '$app/state';
  import { link } from '$lib/device/links';
  import { t } from '$lib/language/messages.svelte';
  import Page from '$lib/shell/Page.svelte';
</script>

<Page title={page.status === 404 ? t('error.not-found') : t('error.failed')}>
  <div class="card stack">
    <p>
      {page.status === 404 ? t('error.no-page') : t('error.reload')}
    </p>
    <a class="button primary big" href={link()}>{t('error.go-home')}</a>
  </div>
</Page>
