<script lang="ts">
  import Confirm from '../../components/controls/Confirm.svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import DiceTray from '../../components/dice/DiceTray.svelte';
  import PlayerPicker from '../../components/players/PlayerPicker.svelte';
  import KitTimer from '../../components/timer/KitTimer.svelte';
  import type { GameUi } from '../../game-kit/game-ui';
  import type { CatalogEntry } from '../../games/catalog';
  import { t } from '../../language/messages.svelte';
  import { seatsOfPeople } from '../../engine/people';
  import { holderOf } from '../hand-off/holder';
  import type { Session } from '../session.svelte';
  import CorrectPanel from './CorrectPanel.svelte';
  import EndingPanel from './EndingPanel.svelte';
  import EntryPanel from './EntryPanel.svelte';
  import InTableLanguages from './InTableLanguages.svelte';
  import MorePanel from './MorePanel.svelte';
  import type { Panel } from './panel';
  import PlayersPanel from './PlayersPanel.svelte';
  import SheetPanel from './SheetPanel.svelte';

  interface Props {
    panel: Panel;
    session: Session;
    ui: GameUi;
    entry: CatalogEntry;
    onopen(panel: Panel): void;
    onturn(): void;
    onclose(): void;
  }

  const { panel, session, ui, entry, onopen, onturn, onclose }: Props = $props();
  const { players, view } = $derived(session.snapshot);
  const { absences } = $derived(session.match.module.director);

  function peek(seat: number): void {
    session.covers.peek(seat);
    onclose();
  }
</script>

{#if panel.type === 'undo'}
  <Confirm title={t('undo.title')} yes={t('undo.yes')} onyes={() => session.undo(true)} {onclose}>
    <p>{t('undo.text')}</p>
  </Confirm>
{:else if panel.type === 'correct' && ui.entries}
  <EntryPanel {session} entries={ui.entries} at={panel.at} {onclose} />
{:else if panel.type === 'correct'}
  <CorrectPanel {session} {ui} at={panel.at} part={panel.part} {onclose} />
{:else if panel.type === 'players'}
  <PlayersPanel {session} {ui} {entry} {onclose} />
{:else}
  <Modal
    title={t(`panel.${panel.type}`)}
    isWide={panel.type === 'scoresheet' || panel.type === 'rules'}
    {onclose}
  >
    {#if panel.type === 'secrets'}
      <PlayerPicker
        label={t('panel.players')}
        players={players.map((_, seat) => holderOf(session.match, seat).player)}
        seats={seatsOfPeople(players).filter((seat) => !absences?.isAway(view, seat))}
        onpick={peek}
      />
    {:else if panel.type === 'scoresheet'}
      <SheetPanel {session} {ui} {onopen} />
    {:else if panel.type === 'dice'}
      <DiceTray />
    {:else if panel.type === 'timer'}
      <KitTimer />
    {:else if panel.type === 'ending'}
      <EndingPanel {session} {ui} {onclose} />
    {:else if panel.type === 'more'}
      <MorePanel {session} {ui} {onopen} {onturn} />
    {:else if ui.Rules}
      <InTableLanguages players={session.match.players}>
        <ui.Rules
          game={{ players, rules: session.match.rules, options: session.preferences.options }}
        />
      </InTableLanguages>
    {/if}
  </Modal>
{/if}
