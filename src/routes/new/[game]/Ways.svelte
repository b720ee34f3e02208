<script lang="ts">
  import Icon from '$lib/components/controls/Icon.svelte';
  import { link } from '$lib/device/links';
  import type { WayToPlay } from '$lib/game-kit/setup-ui';
  import { t } from '$lib/language/messages.svelte';
  import type { Length } from '$lib/runner/pace';

  interface Props {
    game: string;
    ways: WayToPlay[];
    chosen: WayToPlay | undefined;
    lengthOf(way: WayToPlay): Length | null;
    onchoose(way: WayToPlay): void;
  }

  const ART_WIDTH = 400;

  const { game, ways, chosen, lengthOf, onchoose }: Props = $props();
  const group = $props.id();
</script>

<div class="ways" role="radiogroup" aria-label={t('setup.how')}>
  {#each ways as way (way.id)}
    {const id = $derived(`${group}-${way.id}`)}
    {const { name, text } = $derived(way.words())}
    {const [left, top, side] = $derived(way.picture)}
    {const length = $derived(lengthOf(way))}
    <label class={['button', { chosen: way === chosen }]}>
      <input
        type="radio"
        name={group}
        aria-labelledby={id}
        aria-describedby="{id}-length {id}-text"
        checked={way === chosen}
        onchange={() => onchoose(way)}
      />
      <span class="picture">
        <img
          src={link(`art/${game}.svg`)}
          alt=""
          style:width="{(100 * ART_WIDTH) / side}%"
          style:left="{(-100 * left) / side}%"
          style:top="{(-100 * top) / side}%"
        />
        {#if way === chosen}<span class="tick"><Icon name="check" /></span>{/if}
      </span>
      <span class="grow words">
        <b {id} class="display">{name}</b>
        <small id="{id}-length" class="length">
          <Icon name="clock" />
          {length ? t(`setup.brief.${length.kind}`, { amount: length.amount }) : '…'}
        </small>
        <small id="{id}-text" class="text">{text}</small>
      </span>
    </label>
  {/each}
</div>

<style>
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
  }

  label {
    --side: clamp(60px, 11vh, 92px);
    position: relative;
    gap: var(--s3);
    padding: 6px;
    padding-inline-end: var(--s3);
    border-radius: 18px;
    text-align: start;
  }

  .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .picture {
    position: relative;
    flex: none;
    width: var(--side);
    height: var(--side);
    overflow: hidden;
    border-radius: var(--radius);
  }

  img {
    position: absolute;
    aspect-ratio: 5 / 3;
  }

  .tick {
    --icon: 16px;
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: 0;
    display: flex;
    padding: 1px 4px 4px 1px;
    border-end-end-radius: var(--radius);
    background: var(--accent);
  }

  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--s2);
    align-items: center;
    justify-content: space-between;
  }

  b {
    min-width: 0;
    font-size: 1.125rem;
  }

  small {
    font-size: var(--text-s);
  }

  .length {
    --icon: 1.1em;
    display: flex;
    gap: var(--s1);
    align-items: center;
    white-space: nowrap;
  }

  .text {
    flex-basis: 100%;
    min-width: 0;
    font-weight: 400;
    line-height: 1.3;
  }

  @media (max-width: 30rem) and (max-height: 44rem) {
    label {
      --side: 52px;
      gap: var(--s2);
      padding-block: var(--s1);
    }

    .words {
      row-gap: 0;
    }

    .text {
      line-height: 1.2;
    }
  }
</style>
