<script lang="ts">
  import Character from '../../../../components/players/Character.svelte';
  import type { Seat } from '../../../../engine/game';
  import type { SceneProps } from '../../../../game-kit/game-ui';
  import { t } from '../../../../language/messages.svelte';
  import { shortNames } from '../../../../players/short-names';
  import type { Sweethearts } from '../../types';
  import { loves } from '../describe';

  /** Who loves whom. Each arrow has a place of its own, so that none crosses another. */
  const { snapshot, names }: SceneProps<Sweethearts> = $props();
  const { players, view } = $derived(snapshot);
  const pairs = $derived(
    view.sweethearts.flatMap((beloved, lover) => {
      if (beloved === null) return [];
      const isMutual = view.sweethearts[beloved] === lover;
      return isMutual && beloved < lover ? [] : { lover, beloved, isMutual };
    }),
  );
  const columns = $derived(pairs.length > 12 ? 4 : pairs.length > 6 ? 3 : 2);
  const short = $derived(shortNames(names, columns > 3 ? 5 : columns > 2 ? 7 : 10));
</script>

{#snippet guest(seat: Seat, isBeloved: boolean)}
  <div aria-hidden="true">
    <Character player={players[seat]} {seat} pose={isBeloved ? 'stand' : 'wave'} />
    <bdi class="clip">{short[seat]}</bdi>
  </div>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<ul
  class="unmirrored"
  tabindex="0"
  aria-label={t('sweethearts.reveal.all')}
  style:--columns={columns}
  style:--rows={Math.ceil(pairs.length / columns)}
>
  {#each pairs as { lover, beloved, isMutual } (lover)}
    <li class={{ mutual: isMutual }}>
      <span class="sr-only">
        {loves({ lover, beloved }, names)}
        {#if isMutual}{loves({ lover: beloved, beloved: lover }, names)}{/if}
      </span>
      {@render guest(lover, false)}
      <svg class="arrow" viewBox="-16 -22 32 32" aria-hidden="true">
        <path d="M0-4c-14-9-8-18 0-11c8-7 14 2 0 11z" fill="#ff4f8b" stroke="none" />
        <path d="M-13 3h26m-5-5l5 5l-5 5{isMutual ? 'M-8-2l-5 5l5 5' : ''}" />
      </svg>
      {@render guest(beloved, !isMutual)}
    </li>
  {/each}
</ul>

<style>
  ul {
    --cell: calc((100cqw - 8px) / var(--columns) - 4px);
    --font: clamp(12px, var(--cell) * 0.08, 22px);
    --figure: max(
      38px,
      min(var(--cell) * 0.48, (100cqh - 8px) / var(--rows) - var(--font) * 1.3 - 12px)
    );
    position: absolute;
    z-index: 5;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    place-content: safe center;
    padding: 4px;
    overflow: hidden auto;
    outline-offset: -3px;
  }

  li {
    position: relative;
    display: flex;
    width: calc(var(--cell) - 0.1px);
    padding: 3px 0 1px;
    border-radius: var(--radius);
    background: #33123f;
  }

  .mutual {
    background: #7d1f4f;
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    width: 50%;
  }

  bdi {
    max-width: 100%;
    font: 700 var(--font) / 1.3 var(--display);
  }

  .arrow {
    position: absolute;
    top: calc(var(--figure) * 0.1);
    left: 50%;
    width: max(20px, var(--figure) * 0.42);
    fill: none;
    stroke: var(--gold);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
    translate: -50%;
  }
</style>
