<script lang="ts">
  import { t } from '../../../../language/messages.svelte';
  import { add, type Color, colorsIn, EMPTY_PILE } from '../../candies';
  import Candy from '../Candy.svelte';

  /** The candies that the plan leaves behind. While it `isFilling`, one tapped in the water comes here. */
  interface Props {
    candies: Color[];
    quota: number;
    isFilling: boolean;
    isGentle: boolean;
    ontoggle(): void;
    onputback(color: Color): void;
  }

  const { candies, quota, isFilling, isGentle, ontoggle, onputback }: Props = $props();
  const pile = $derived(add(EMPTY_PILE, candies));
</script>

<div class="deep" role="group" aria-label={t('lifeboat.tray.drowned', { isGentle })}>
  <button class="fate" aria-pressed={isFilling} onclick={ontoggle}>
    {t('lifeboat.tray.drowned.button', { isGentle })}<br />{t('lifeboat.tray.tally', {
      done: candies.length,
      quota,
    })}
  </button>
  {#each colorsIn(pile) as color (color)}
    <button
      class="quiet display"
      aria-label={t('lifeboat.tray.put-back', { count: pile[color], color })}
      onclick={() => onputback(color)}
    >
      <Candy {color} />{pile[color]}
    </button>
  {/each}
</div>

<style>
  .deep {
    --candy: clamp(20px, 6cqmin, 48px);
    position: relative;
    display: flex;
    flex: none;
    padding: 2px 2cqw;
    background: linear-gradient(#083d4a, #04202a);
  }

  button {
    display: flex;
    flex: 0 1 calc(var(--candy) * 2.2);
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-width: 44px;
    min-height: max(44px, 10cqh);
    border-radius: var(--radius);
    outline-color: var(--chalk);
    color: inherit;
    font-size: calc(var(--candy) * 0.7);
  }

  .fate {
    flex: 0 1 auto;
    padding: 0 0.5em;
    box-shadow: inset 0 0 0 1px rgb(255 246 238 / 0.5);
    font-size: 1em;
    font-weight: 700;
    line-height: 1.15;
  }

  .fate[aria-pressed='true'] {
    background: var(--paper);
    color: var(--paper-ink);
  }
</style>
