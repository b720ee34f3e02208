<script lang="ts">
  import { t } from '../../../../language/messages.svelte';
  import { type Call, setAside } from '../../calls';
  import type { Color } from '../../candies';
  import type { View } from '../../types';
  import Candy from '../Candy.svelte';
  import { colorName } from '../words';
  import { flowsOf } from './flows';
  import Place from './Place.svelte';

  const { call, view, isGentle }: { call: Call; view: View; isGentle: boolean } = $props();
  const flows = $derived(flowsOf(call, view));
</script>

{#snippet group(label: string, colors: Color[], isAside: boolean)}
  <div class={['group', { aside: isAside }]}>
    <b class="display">{label}</b>
    <div>
      {#each colors as color (color)}<span><Candy {color} />{colorName(color)}</span>{/each}
    </div>
  </div>
{/snippet}

<!-- The call beside the picture says all of this in words. -->
<div class="picture" style:--rows={flows.length || 2} aria-hidden="true">
  {#if call === 'sort'}
    {@render group(t('lifeboat.place.aside'), setAside(view), true)}
    {@render group(t('lifeboat.place.kept'), view.inPlay, false)}
  {/if}
  {#each flows as { from, to, amount, kind } (call + to)}
    <div class="flow">
      <Place place={from} />
      <div class="arrow">
        <b class="display">{amount}</b>
        <svg viewBox="0 0 100 16"><path d="M4 8h90l-8-6m8 6l-8 6" /></svg>
        {kind === 'drowned' ? t('lifeboat.flow.drowned', { isGentle }) : t(`lifeboat.flow.${kind}`)}
      </div>
      <Place place={to} isBlind={kind === 'blind'} />
    </div>
  {/each}
</div>

<style>
  .picture {
    --picture: min(31cqw, (112cqh / var(--rows)) - 30px);
    --candy: min(11cqw, 17cqh);
    display: grid;
    align-content: space-evenly;
    height: 100%;
    padding: 0 2cqw;
    font-size: clamp(12px, min(4cqw, 7cqh), 26px);
  }

  .flow {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: center;
    animation: enter 0.35s ease-out;
  }

  .arrow {
    display: grid;
    justify-items: center;
    line-height: 1.15;
    text-align: center;
  }

  .arrow b {
    color: var(--gold);
    font-size: max(20px, var(--picture) * 0.5);
    line-height: 1;
  }

  svg {
    width: calc(var(--picture) * 0.85);
    fill: none;
    stroke: var(--gold);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    scale: var(--flow, 1) 1;
  }

  .group {
    display: flex;
    gap: 2cqw;
    align-items: center;
    padding: 2cqh 3cqw;
    border: 2px solid transparent;
    border-radius: var(--radius);
  }

  .aside {
    border: 2px dashed var(--gold);
    background: rgb(0 0 0 / 0.28);
  }

  .group b {
    flex: 0 0 18cqw;
  }

  .group div {
    display: flex;
    flex: 1;
    justify-content: space-evenly;
  }

  .group span {
    display: grid;
    justify-items: center;
  }

  @keyframes enter {
    from {
      translate: -4cqw;
      opacity: 0;
    }
  }
</style>
