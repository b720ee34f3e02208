<script lang="ts">
  import type { Play } from '../../../play/game-ui';
  import { add, colorsIn, EMPTY_PILE } from '../candies';
  import { nextFate, proposalOf, propose, waterLeft, withdraw, type Fate } from '../proposal';
  import { quotas } from '../rules';
  import type { Lifeboat } from '../types';
  import Candy from './Candy.svelte';
  import CandyPicker from './CandyPicker.svelte';

  const VERBS: Record<Fate, string> = { rescued: 'Rescue', drowned: 'Drown' };

  const { play }: { play: Play<Lifeboat> } = $props();
  const { view } = $derived(play.moment);
  const proposal = $derived(proposalOf(play.moment));
  const quota = $derived(quotas(view));
  let preferred: Fate = $state('rescued');
  const filling = $derived(
    proposal[preferred].length < quota[preferred] ? preferred : nextFate(view, proposal),
  );
</script>

{#if filling}
  <CandyPicker
    colors={view.inPlay}
    pile={waterLeft(view, proposal)}
    onpick={(color) => play.act(propose(view, proposal, color, filling))}
  />
{/if}
{#each ['rescued', 'drowned'] as const as fate (fate)}
  {const pile = $derived(add(EMPTY_PILE, proposal[fate]))}
  {#if quota[fate] > 0}
    <div class="tray" role="group" aria-label="To be {fate}">
      <button
        class="button fate"
        aria-pressed={filling === fate}
        onclick={() => (preferred = fate)}
      >
        {VERBS[fate]}<br />{proposal[fate].length} of {quota[fate]}
      </button>
      {#each colorsIn(pile) as color (color)}
        <button
          class="button quiet"
          aria-label="{pile[color]} {color}: put one back"
          onclick={() => play.act(withdraw(proposal, fate, color))}
        >
          <Candy {color} />{pile[color]}
        </button>
      {/each}
    </div>
  {/if}
{/each}

<style>
  .tray {
    --candy: 22px;
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--bg);
  }

  button {
    gap: 1px;
    padding: 0;
  }

  .fate {
    min-width: 3.75rem;
    font-size: 0.8125rem;
  }
</style>
