<script lang="ts" module>
  export type Panel = 'secrets' | 'scoresheet' | 'rules' | 'more';
</script>

<script lang="ts">
  import Modal from '../../table/Modal.svelte';
  import PlayerPicker from '../../table/PlayerPicker.svelte';
  import type { GameUi } from '../game-ui';
  import { seatsOfPeople } from '../match';
  import type { Session } from '../session.svelte';
  import MorePanel from './MorePanel.svelte';
  import SheetPanel from './SheetPanel.svelte';

  interface Props {
    panel: Panel;
    session: Session;
    ui: GameUi;
    onturn(): void;
    onclose(): void;
  }

  const TITLES: Record<Panel, string> = {
    secrets: 'Whose secrets?',
    scoresheet: 'Scoresheet',
    rules: 'How to play',
    more: 'This table',
  };

  const { panel, session, ui, onturn, onclose }: Props = $props();
  const { players } = $derived(session.match);

  function peek(seat: number): void {
    session.peek(seat);
    onclose();
  }
</script>

<Modal title={TITLES[panel]} isWide={panel === 'scoresheet' || panel === 'rules'} {onclose}>
  {#if panel === 'secrets'}
    <PlayerPicker label="Players" {players} seats={seatsOfPeople(players)} onpick={peek} />
  {:else if panel === 'scoresheet'}
    <SheetPanel {session} {ui} />
  {:else if panel === 'more'}
    <MorePanel {session} {ui} {onturn} />
  {:else if ui.Rules}
    <ui.Rules />
  {/if}
</Modal>
