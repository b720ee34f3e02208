<script lang="ts">
  import { range } from '../../../../engine/lists';
  import type { StepProps } from '../../../../game-kit/game-ui';
  import { tokenLook } from '../../../../players/tokens';
  import type { Gatecrasher } from '../../types';
  import Street from '../street/Street.svelte';
  import { endingTableau } from './tableaus';

  const { snapshot, step }: StepProps<Gatecrasher> = $props();
  const tableau = $derived(endingTableau(snapshot.view, step));
</script>

<Street {tableau} players={snapshot.players} />
{#if tableau.isOpen}
  {#each range(36) as piece (piece)}
    <i
      style:left="{((piece * 37) % 94) + 2}%"
      style:top="{((piece * piece * 13) % 58) + 28}%"
      style:rotate="{piece * 47}deg"
      style:background={tokenLook(piece % 7).color}
    ></i>
  {/each}
{/if}

<style>
  i {
    position: absolute;
    width: 1.3cqmin;
    height: 2.6cqmin;
    animation: fall 1.8s ease-out;
  }

  @keyframes fall {
    from {
      translate: 0 -90cqh;
      rotate: -1turn;
    }
  }
</style>
