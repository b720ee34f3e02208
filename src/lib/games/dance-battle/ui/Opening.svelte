<script lang="ts">
  import type { StepProps } from '../../../game-kit/game-ui';
  import type { DanceBattle } from '../types';
  import Ballroom from './floor/Ballroom.svelte';
  import { offersFor } from './offers';
  import Offers from './Offers.svelte';
  import { lessons } from './opening';

  const { snapshot, names, step }: StepProps<DanceBattle> = $props();
  const { view, players } = $derived(snapshot);
  const { tableau, choices, showsOffers } = $derived(lessons(snapshot, names)[step]);
</script>

<div class="lesson">
  <div class="hall">
    <Ballroom {tableau} {players} shields={view.rules.shields} {choices} turn={choices && 0} />
  </div>
  {#if showsOffers}
    <div class="cards"><Offers offers={offersFor(view.couples[0].dmb, null, view.rules)} /></div>
  {/if}
</div>

<style>
  .lesson {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .hall {
    position: relative;
    flex: 1;
  }

  .cards {
    padding: var(--s2);
    background: #12121e;
  }
</style>
