<script lang="ts">
  import { changeSettings, setHints, settings, type Settings } from '$lib/device/settings.svelte';
  import OfflineStatus from '$lib/site/OfflineStatus.svelte';
  import Page from '$lib/site/Page.svelte';
  import Choice from '$lib/table/Choice.svelte';
  import Toggle from '$lib/table/Toggle.svelte';
  import Install from './Install.svelte';
  import Invite from './Invite.svelte';
  import Storage from './Storage.svelte';

  const THEMES: { value: Settings['theme']; label: string }[] = [
    { value: 'auto', label: 'As the device' },
    { value: 'dark', label: 'Dark' },
    { value: 'light', label: 'Light' },
  ];
</script>

<Page title="Settings">
  <div class="columns">
    <div class="stack">
      <Install />
      <section class="card stack">
        <h2>At the table</h2>
        <Toggle
          label="Sound"
          checked={settings.sound}
          onchange={(sound) => changeSettings({ sound })}
        />
        <Toggle
          label="Vibration"
          text={'vibrate' in navigator ? 'When the timer runs out.' : 'This browser can’t vibrate.'}
          checked={settings.vibration}
          onchange={(vibration) => changeSettings({ vibration })}
        />
        <Toggle
          label="Hints"
          text="Explain each step the first time it comes up. Turn off and on to see them again."
          checked={settings.hints}
          onchange={setHints}
        />
        <Choice
          label="Theme"
          options={THEMES}
          value={settings.theme}
          onchange={(theme) => changeSettings({ theme })}
        />
      </section>
      <Storage />
    </div>
    <div class="stack">
      <Invite />
      <section class="card stack">
        <h2>About</h2>
        <p>Parlour {__APP_VERSION__}. Nothing that you do here leaves this device.</p>
        <OfflineStatus />
        <p class="muted">
          Sweethearts and Lifeboat come from the New Rule game design blog. Dance Battle comes from
          a fan’s expansion of Pathfinder’s Dance of the Phalanx, on Paizo’s forum. The display type
          is Fraunces, under the SIL Open Font License.
        </p>
      </section>
    </div>
  </div>
</Page>
