<script lang="ts">
  import LanguagePicker from '$lib/components/controls/LanguagePicker.svelte';
  import { preferredLanguage } from '$lib/device/language';
  import { changeSettings, settings } from '$lib/device/settings.svelte';
  import { loadLanguage, t } from '$lib/language/messages.svelte';

  let hasFailed = $state(false);

  function choose(language = ''): void {
    hasFailed = false;
    changeSettings({ language });
    loadLanguage(preferredLanguage(language)).catch(() => (hasFailed = true));
  }
</script>

<LanguagePicker
  label={t('language.name')}
  none={t('language.of-browser')}
  value={settings.language}
  onchange={choose}
/>
{#if hasFailed}<p class="problem" role="alert">{t('language.not-loaded')}</p>{/if}
