<script lang="ts">
  import type { Entrant } from '../types';
  import Die from '../../../table/Die.svelte';
  import Icon from '../../../table/Icon.svelte';
  import { count, signed } from '../../../table/words';
  import { maneuverAt, swingFrom, totalsOf } from '../maneuvers';
  import { spellSum, type Dance } from './words';

  const { dance, couple, isThrown }: { dance: Dance; couple: Entrant; isThrown: boolean } =
    $props();
  const { values, dmb, dc, points } = $derived(dance);
  const naturals = $derived([...new Set(values)].filter((value) => swingFrom(value) !== 0));
</script>

<p class="head">
  <b class="name clip"><bdi>{couple.name}</bdi></b>
  <span class="maneuver">{maneuverAt(dc).name}, DC {dc}</span>
  <b class="points">{count(points, 'point')}</b>
</p>
<div class="rolls">
  {#each values as value, partner (partner)}
    {const isSuccess = $derived(totalsOf(values, dmb)[partner] >= dc)}
    <div class="roll">
      <Die sides={20} {value} {isThrown} />
      <span class="grow">
        {#if couple.partners?.[partner]}<bdi class="partner clip">
            {couple.partners[partner]}
          </bdi>{/if}
        {spellSum(dance, partner)}&nbsp;<b
          role="img"
          class={{ success: isSuccess }}
          aria-label={isSuccess ? 'succeeds' : 'fails'}
        >
          <Icon name={isSuccess ? 'check' : 'close'} />
        </b>
      </span>
    </div>
  {/each}
</div>
{#each naturals as value (value)}<p class="natural">
    A natural {value} gives the partner {signed(swingFrom(value))}.
  </p>{/each}

<style>
  .head,
  .roll {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }

  .head {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .name {
    flex: 1 1 4em;
  }

  .points {
    flex: none;
    color: var(--gold);
  }

  .rolls {
    --die: 2.8em;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10em), 1fr));
  }

  .partner {
    display: block;
    font-size: 0.85em;
  }

  [role='img'] {
    --icon: 1.15em;
    display: inline-flex;
    vertical-align: -0.2em;
    color: #ffa79c;
  }

  .success[role='img'] {
    color: #93e2ac;
  }

  .natural {
    font-size: 0.85em;
    font-style: italic;
  }
</style>
