<script lang="ts">
  import { range } from '../../../engine/lists';
  import { t } from '../../../language/messages.svelte';
  import type { Offer } from './offers';
  import { maneuverName } from './words';

  /** With no `onpick`, the cards are only shown. */
  const { offers, onpick }: { offers: Offer[]; onpick?(dc: number): void } = $props();

  /** The least chance that lights each pip. */
  const PIPS = [Number.MIN_VALUE, 0.2, 0.4, 0.62, 0.88];
</script>

<div class="offers" inert={!onpick} role="group" aria-label={t('dance-battle.pick.label')}>
  {#each offers as offer (offer.daring)}
    {const pips = $derived(PIPS.filter((least) => offer.chance >= least).length)}
    <button class={['button', offer.daring]} onclick={() => onpick?.(offer.dc)}>
      <b class="display">{t(`dance-battle.pick.${offer.daring}`)}</b>
      <span class="name">{maneuverName(offer)}</span>
      <span class="points">{t('dance-battle.pick.most', { points: offer.most })}</span>
      <span class="chance">
        <span class="pips" aria-hidden="true">
          {#each range(PIPS.length) as pip (pip)}<i class={{ full: pip < pips }}></i>{/each}
        </span>
        {t('dance-battle.pick.odds', { pips })}
      </span>
    </button>
  {/each}
</div>

<style>
  .offers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 6px;
    font-size: var(--text-xs);
  }

  .button {
    display: grid;
    grid-template: auto 1fr auto auto / minmax(0, 1fr);
    gap: 2px;
    padding: 6px 3px;
    background: var(--card);
    color: #221904;
    font-weight: 500;
    overflow-wrap: anywhere;
    box-shadow: inset 0 -3px rgb(0 0 0 / 0.2);
  }

  .safe {
    --card: #9fdcf5;
  }

  .bold {
    --card: #f3cd72;
  }

  .wild {
    --card: #ffab9a;
  }

  b {
    font-size: 1.6em;
  }

  .points {
    font-weight: 700;
  }

  .pips {
    display: flex;
    gap: 0.2em;
    justify-content: center;
    margin-block: 2px;
  }

  i {
    width: 0.8em;
    height: 0.8em;
    border: 1.5px solid;
    border-radius: 50%;
  }

  .full {
    border-width: 0.4em;
  }

  @container (min-width: 40rem) and (min-height: 36rem) {
    .offers {
      gap: var(--s2);
      font-size: var(--text-m);
    }

    .button {
      gap: 6px;
      padding: var(--s5) 6px;
    }

    b {
      font-size: 1.75em;
    }
  }
</style>
