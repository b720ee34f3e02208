<script lang="ts">
  import Icon from '../../components/controls/Icon.svelte';
  import Toggle from '../../components/controls/Toggle.svelte';
  import HostOptions from '../../components/host/HostOptions.svelte';
  import { changeSettings, setHints, settings } from '../../device/settings.svelte';
  import type { GameUi } from '../../game-kit/game-ui';
  import { t } from '../../language/messages.svelte';
  import { isStaying } from '../../runner/absences';
  import ExportCsv from '../export/ExportCsv.svelte';
  import ExportOpenGame from '../export/ExportOpenGame.svelte';
  import type { Session } from '../session.svelte';
  import type { Panel } from './panel';
  import TableOptions from './TableOptions.svelte';

  interface Props {
    session: Session;
    ui: GameUi;
    onopen(panel: Panel): void;
    onturn(): void;
  }

  const { session, ui, onopen, onturn }: Props = $props();
  const { director } = $derived(session.match.module);
  const isOver = $derived(session.snapshot.waiting.kind === 'over');
  let isExporting = $state(false);
</script>

<div class="row">
  <button class="button" onclick={() => onopen({ type: 'players' })}>
    <Icon name="people" />{t('players.panel')}
  </button>
  {#if director.earlyEnd && !isOver}<button
      class="button"
      onclick={() => onopen({ type: 'ending' })}
    >
      <Icon name="flag" />{t('panel.ending')}
    </button>{/if}
</div>
{#if ui.Options}
  <ui.Options
    options={session.preferences.options}
    playing={session.match.players.filter((_, seat) => isStaying(session.match, seat)).length}
    onchange={(options) => session.setPreferences({ options })}
  />
{/if}
<TableOptions preferences={session.preferences} {director} {ui} onchange={session.setPreferences} />
{#if ui.caption}<HostOptions />{/if}
<Toggle
  label={t('more.sound')}
  checked={settings.sound}
  onchange={(sound) => changeSettings({ sound })}
/>
{#if Object.keys(ui.hints(session.match.rules)).length > 0}
  <Toggle
    label={t('more.hints')}
    text={t('more.hints-text')}
    checked={settings.hints}
    onchange={setHints}
  />
{/if}
{#if session.screen === 'table'}
  <button class="button" onclick={onturn}>
    <Icon name="turn" />{t('more.turn')}
  </button>
{/if}
<button class="button" onclick={() => (isExporting = true)}>
  <Icon name="save" />{t('more.export')}
</button>
{#if ui.hasKitTools}<ExportCsv {session} {ui} />{/if}

{#if isExporting}
  <ExportOpenGame {session} onclose={() => (isExporting = false)} />
{/if}

<style>
  .row button {
    flex: 1 1 auto;
  }
</style>
