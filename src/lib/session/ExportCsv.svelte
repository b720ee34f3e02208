<script lang="ts">
  import { datedName, download } from '../device/download';
  import type { GameUi } from '../game-kit/game-ui';
  import { t } from '../language/messages.svelte';
  import { toCsv } from '../records/csv';
  import type { Session } from './session.svelte';

  const { session, ui }: { session: Session; ui: GameUi } = $props();

  /** The public tables as they stand, after the final scores once those have been shown. */
  function exportCsv(): void {
    const { match, snapshot } = session;
    const names = snapshot.players.map(({ name }) => name);
    const outcome = match.module.game.outcome(match.state);
    const final = outcome ? [ui.report(snapshot, names, outcome).lines] : [];
    const csv = toCsv([...final, ...ui.sheets(snapshot, names)]);
    download(datedName(match.game, 'csv'), new Blob([csv], { type: 'text/csv' }));
  }
</script>

<button class="button" onclick={exportCsv}>{t('result.csv')}</button>
