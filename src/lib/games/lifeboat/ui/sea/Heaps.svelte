<script lang="ts">
  import Icon from '../../../../components/controls/Icon.svelte';
  import { signed } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import Rich from '../../../../language/Rich.svelte';
  import { type Color, EMPTY_PILE, type Pile } from '../../candies';
  import Candy from '../Candy.svelte';
  import { colorName } from '../words';

  /** A heap draws at most this many; its number says the rest. */
  const HEAP = 8;

  interface Props {
    place: 'boat' | 'water';
    colors: Color[];
    pile: Pile;
    second?: Color[];
    /** Out at work, or if `isStruck`, just lost. */
    away?: Pile;
    /** Those of the pile that are only in the plan so far. A tap puts one back. */
    planned?: Pile;
    isStruck?: boolean;
    isSource: boolean;
    onpick?(color: Color): void;
    onputback?(color: Color): void;
  }

  const {
    place,
    colors,
    pile,
    second = [],
    away = EMPTY_PILE,
    planned = EMPTY_PILE,
    isStruck = false,
    isSource,
    onpick,
    onputback,
  }: Props = $props();
  const isLive = $derived(isSource && onpick !== undefined);
</script>

{#snippet spoken(text: string)}<span class="name">{text}</span>{/snippet}

<div
  class={['heaps', place]}
  role={isLive ? 'group' : null}
  aria-label={isLive ? t('lifeboat.picker.label') : null}
>
  <ul
    class="piles"
    aria-label={t(place === 'boat' ? 'lifeboat.scene.in-boat' : 'lifeboat.scene.in-water')}
  >
    {#each colors as color (color)}
      {const count = $derived(pile[color])}
      <li class={{ empty: count === 0, offered: isSource && count > 0 }}>
        <div class="heap" data-spot="{place} {color}">
          <Candy {color} count={Math.min(HEAP, Math.max(1, count))} />
        </div>
        <span class="display count">
          <Rich id="lifeboat.scene.pile" values={{ count, color }} tags={{ spoken }} />
        </span>
        {#if away[color] > 0}
          <span
            class={['away', { lost: isStruck }]}
            role="img"
            aria-label={t(isStruck ? 'lifeboat.scene.lost' : 'lifeboat.scene.working', {
              count: away[color],
            })}
          >
            {signed(isStruck ? -away[color] : away[color])}
          </span>
        {/if}
        {#if planned[color] > 0}
          <span class="away planned" aria-hidden="true">{signed(planned[color])}</span>
          <button
            class="quiet"
            aria-label={t('lifeboat.tray.put-back', { count: planned[color], color })}
            onclick={() => onputback?.(color)}
          ></button>
        {/if}
        {#if second.includes(color)}
          <span class="second">
            <Icon name="crown" />{t('lifeboat.reveal.place', { place: 2 })}
          </span>
        {/if}
        {#if isLive}
          <button
            aria-label={count === 0 ? t('lifeboat.picker.empty', { color }) : colorName(color)}
            disabled={count === 0}
            onclick={() => onpick?.(color)}
          ></button>
        {/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  .heaps,
  ul {
    display: flex;
    flex: 1;
    gap: 0.8cqw;
    min-width: 0;
  }

  li {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }

  /* In the boat the candies sit above the hull, and their numbers are painted on it. */
  .boat li {
    display: grid;
    grid-template: 1.1fr 1fr / minmax(0, 1fr);
    place-items: center;
  }

  .offered .heap {
    width: 100%;
    background: radial-gradient(closest-side, rgb(255 243 201 / 0.55) 45%, transparent);
  }

  button {
    position: absolute;
    z-index: 2;
    inset: 0;
    width: 100%;
    min-height: var(--target);
    border-radius: var(--radius);
    outline-color: var(--chalk);
  }

  button:active:not(:disabled) {
    background: rgb(255 255 255 / 0.2);
  }

  button:disabled {
    cursor: default;
  }

  .heap {
    display: grid;
    place-items: center;
    height: calc(var(--candy) * 2.2);
    /* Or each new size of the scene's type would restyle every candy. */
    font-size: 1rem;
  }

  .empty .heap {
    opacity: 0.3;
  }

  .count {
    font-size: min(40cqw / var(--colors), 5cqh);
    line-height: 1;
    text-align: center;
  }

  .name {
    display: block;
    font: 600 clamp(12px, 2.6cqmin, 20px) / 1.2 var(--body);
  }

  .second,
  .away {
    position: absolute;
    z-index: 1;
    padding: 0 0.35em;
    border-radius: 1em;
    font-weight: 700;
    line-height: 1.3;
    animation: pop 0.3s ease-out;
  }

  .second {
    --icon: 1em;
    bottom: -0.9em;
    display: flex;
    gap: 0.1em;
    align-items: center;
    background: var(--gold);
    color: var(--paper-ink);
  }

  .away {
    top: 34%;
    left: calc(50% + 0.1em);
    background: #06303b;
  }

  .planned,
  .lost {
    background: var(--paper);
    color: var(--paper-ink);
    font-size: 1.25em;
  }

  @container scene (max-height: 520px) {
    .name {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  @container scene (max-height: 330px) {
    li,
    .boat li {
      display: flex;
      flex-direction: row;
      gap: 1px;
      align-items: center;
    }

    .offered {
      border-radius: var(--radius);
      background: rgb(0 0 0 / 0.2);
      box-shadow: inset 0 0 0 2px rgb(255 246 238 / 0.7);
    }

    .offered .heap {
      width: auto;
    }

    .heap {
      height: auto;
    }

    .count {
      font-size: max(14px, var(--candy) * 0.95);
    }

    .second {
      bottom: -0.4em;
    }

    .away {
      top: 0;
      font-size: 1em;
    }
  }

  @keyframes pop {
    from {
      scale: 0.3;
    }
  }
</style>
