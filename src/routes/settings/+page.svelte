<script lang="ts">
  import Choice from '$lib/components/controls/Choice.svelte';
  import Toggle from '$lib/components/controls/Toggle.svelte';
  import HostOptions from '$lib/components/host/HostOptions.svelte';
  import { changeSettings, setHints, type Settings, settings } from '$lib/device/settings.svelte';
  import { t } from '$lib/language/messages.svelte';
  import OfflineStatus from '$lib/shell/OfflineStatus.svelte';
  import Page from '$lib/shell/Page.svelte';
  import Install from './Install.svelte';
  import Invite from './Invite.svelte';
  import Language from './Language.svelte';
  import Storage from './Storage.svelte';

  const THEMES: Settings['theme'][] = ['auto', 'dark', 'light'];
</script>

<Page title={t('place.settings')}>
  <div class="columns">
    <div class="stack">
      <Install />
      <section class="card stack">
        <h2>{t('settings.table')}</h2>
        <Language />
        <HostOptions />
        <Toggle
          label={t('settings.sound')}
          text={navigator.audioSession && t('settings.sound-text')}
          checked={settings.sound}
          onchange={(sound) => changeSettings({ sound })}
        />
        <Toggle
          label={t('settings.vibration')}
          text={'vibrate' in navigator ? t('settings.vibration-text') : t('settings.no-vibration')}
          checked={settings.vibration}
          onchange={(vibration) => changeSettings({ vibration })}
        />
        <Toggle
          label={t('settings.hints')}
          text={t('settings.hints-text')}
          checked={settings.hints}
          onchange={setHints}
        />
        <Choice
          label={t('settings.theme')}
          options={THEMES.map((value) => ({ value, label: t(`settings.theme.${value}`) }))}
          value={settings.theme}
          onchange={(theme) => changeSettings({ theme })}
        />
      </section>
      <Storage />
    </div>
    <div class="stack">
      <Invite />
      <section class="card stack">
        <h2>{t('about.title')}</h2>
        <p>{t('about.version', { version: __APP_VERSION__ })}</p>
        <OfflineStatus />
        <p class="muted">{t('about.credits')}</p>
      </section>
    </div>
  </div>
</Page>
