<script lang="ts">
  import type { SetupProps } from '../../../../game-kit/game-ui';
  import { t } from '../../../../language/messages.svelte';
  import { bagsFor, CANDIES_A_BAG } from '../../amounts';
  import { inOrder } from '../../candies';
  import { type Choices, seatsFor } from '../../setup';
  import type { Lifeboat } from '../../types';
  import Candy from '../Candy.svelte';
  import { colorName } from '../words';

  /** What to fetch for a voyage with real candies. */
  const { players, choices }: SetupProps<Lifeboat, Choices> = $props();
  const seats = $derived(seatsFor(players));
  const colors = $derived(inOrder(choices.colors));
</script>

{#if choices.realCandies}
  <ul class="row" aria-label={t('lifeboat.setup.bag.colors')}>
    {#each colors as color (color)}<li class="muted"><Candy {color} />{colorName(color)}</li>{/each}
  </ul>
  <p class="muted">
    {t('lifeboat.setup.real.text', {
      count: choices.draw * seats,
      bags: bagsFor(choices.draw, seats, colors.length),
      size: CANDIES_A_BAG,
    })}
  </p>
  {#if players.some(({ computer }) => computer)}
    <p class="muted">{t('lifeboat.setup.real.computers')}</p>
  {/if}
{/if}

<style>
  li {
    --candy: 20px;
    display: flex;
    gap: var(--s1);
    align-items: center;
  }
</style>
