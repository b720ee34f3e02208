<script lang="ts">
  import type { ShowProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import type { DanceBattle } from '../types';
  import Couple from './floor/Couple.svelte';

  const { snapshot, names, seat }: ShowProps<DanceBattle> = $props();
  const pick = $derived(snapshot.view.ownPick);
</script>

<div>
  <Couple player={snapshot.players[seat]} {seat} />
  <p>
    {pick
      ? t('dance-battle.step.picked', { name: names[seat], square: pick })
      : t('dance-battle.step.no-secret')}
  </p>
</div>

<style>
  div {
    --figure: max(56px, 20cqmin);
    display: grid;
    gap: var(--s2);
    justify-items: center;
    font-size: max(var(--text-l), 3.6cqmin);
    text-align: center;
  }
</style>
