<script lang="ts">
  import type { SetupProps } from '../../../../game-kit/game-ui';
  import { t } from '../../../../language/messages.svelte';
  import { type Choices, hasGameMaster } from '../../setup';
  import type { DanceBattle } from '../../types';
  import CoupleStats from './CoupleStats.svelte';

  const { players, choices, onchoose, onchangeplayer }: SetupProps<DanceBattle, Choices> = $props();
  const isMastered = $derived(hasGameMaster(choices, players));

  // Or the way to play would change, and the list with it, as the last couple with stats went.
  $effect(() => {
    if (isMastered && !choices.gameMaster) onchoose({ gameMaster: true });
  });
</script>

{#if isMastered}
  {#if players.length > 0}<p class="muted">{t('dance-battle.setup.dmb')}</p>{/if}
  {#each players as couple, seat (couple)}
    <CoupleStats {couple} onchange={(change) => onchangeplayer(seat, change)} />
  {/each}
{/if}
