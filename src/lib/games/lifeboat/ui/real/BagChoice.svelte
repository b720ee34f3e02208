<script lang="ts">
  import Choice from '../../../../components/controls/Choice.svelte';
  import { t } from '../../../../language/messages.svelte';
  import { type Color, COLORS, inOrder } from '../../candies';
  import { BAGS, brandOf, BRANDS } from '../../setup';
  import Candy from '../Candy.svelte';
  import { colorName } from '../words';

  interface Props {
    colors: Color[];
    seats: number;
    onchange(colors: Color[]): void;
  }

  const { colors, seats, onchange }: Props = $props();
  const missing = $derived(seats - inOrder(colors).length);

  function toggle(color: Color): void {
    onchange(colors.includes(color) ? colors.filter((one) => one !== color) : [...colors, color]);
  }
</script>

<div class="stack">
  <Choice
    label={t('lifeboat.setup.bag')}
    options={BRANDS.map((value) => ({ value, label: t(`lifeboat.setup.bag.${value}`) }))}
    value={brandOf(colors)}
    onchange={(chosen) => chosen && onchange([...BAGS[chosen]])}
  />
  <p class="muted">{t('lifeboat.setup.bag.text')}</p>
  <div class="colors" role="group" aria-label={t('lifeboat.setup.bag.colors')}>
    {#each COLORS as color (color)}
      <button class="button" aria-pressed={colors.includes(color)} onclick={() => toggle(color)}>
        <Candy {color} />{colorName(color)}
      </button>
    {/each}
  </div>
  {#if missing > 0}
    <p class="problem" role="alert" tabindex="-1">{t('lifeboat.setup.bag.short', { missing })}</p>
  {/if}
</div>

<style>
  .stack {
    gap: 6px;
  }

  .colors {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(22%, 3.6rem), 1fr));
    gap: 6px;
  }

  button {
    flex-direction: column;
    gap: 1px;
    padding: var(--s1) 0;
    font-size: var(--text-s);
  }

  [aria-pressed='false'] > :global(svg) {
    scale: 0.7;
    opacity: 0.6;
  }
</style>
