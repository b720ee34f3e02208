<script lang="ts">
  import { changeSettings, settings } from '../../device/settings.svelte';
  import { hush, unlockSpeech } from '../../device/audio/speech';
  import { voicesFor } from '../../device/audio/voices';
  import { currentLanguage, t } from '../../language/messages.svelte';
  import Toggle from '../controls/Toggle.svelte';

  /** `isBrief` leaves out what the voice is for. */
  const { isBrief = false }: { isBrief?: boolean } = $props();
  const isMute = $derived(settings.voice && voicesFor(currentLanguage()).length === 0);

  function change(voice: boolean): void {
    changeSettings({ voice });
    if (voice) unlockSpeech();
    else hush();
  }
</script>

<Toggle
  label={t('voice.name')}
  text={isMute ? t('voice.none') : isBrief ? undefined : t('voice.text')}
  checked={settings.voice}
  onchange={change}
/>
