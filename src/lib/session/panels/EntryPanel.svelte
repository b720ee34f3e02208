<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import type { Tagged } from '../../engine/game';
  import type { GameUi } from '../../game-kit/game-ui';
  import { correct } from '../../runner/corrections';
  import type { Session } from '../session.svelte';

  interface Props {
    session: Session;
    entries: NonNullable<GameUi['entries']>;
    at: number;
    onclose(): void;
  }

  const { session, entries, at, onclose }: Props = $props();
  // Another tab's game may take this one's place while the dialog is open.
  const entry = untrack(() => {
    const { match, snapshot, names } = session;
    return { at, move: match.moves[at], snapshot, names };
  });

  function apply(move: Tagged): void {
    void session.rearrange((match) => correct(match, { at: entry.at, move }));
    onclose();
  }
</script>

<Modal title={entries.describe(entry).label} isWide {onclose}>
  <entries.Editor {...entry} onpick={apply} />
</Modal>
