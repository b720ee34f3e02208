<script lang="ts">
  import { changeSettings, setHints, settings } from '../../device/settings.svelte';
  import Icon from '../../table/Icon.svelte';
  import Toggle from '../../table/Toggle.svelte';
  import type { GameUi } from '../game-ui';
  import type { Session } from '../session.svelte';
  import ExportGame from './ExportGame.svelte';
  import TableOptions from './TableOptions.svelte';

  const { session, ui, onturn }: { session: Session; ui: GameUi; onturn(): void } = $props();
  let isExporting = $state(false);
</script>

<TableOptions table={session.table} hasDice={ui.hasDice} onchange={session.setTable} />
<Toggle label="Sound" checked={settings.sound} onchange={(sound) => changeSettings({ sound })} />
<Toggle
  label="Hints"
  text="Explain each step the first time it comes up."
  checked={settings.hints}
  onchange={setHints}
/>
{#if session.screen === 'table'}
  <button class="button" onclick={onturn}>
    <Icon name="turn" />Turn the table to the next side
  </button>
{/if}
<button class="button" onclick={() => (isExporting = true)}>
  <Icon name="save" />Export this game
</button>

{#if isExporting}
  <ExportGame
    record={session.keeper.saved(session.match).record}
    isFinished={session.cue.kind === 'over'}
    onclose={() => (isExporting = false)}
  />
{/if}
