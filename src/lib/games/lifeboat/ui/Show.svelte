<script lang="ts">
  import type { ShowProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import Rich from '../../../language/Rich.svelte';
  import type { Lifeboat } from '../types';
  import Candy from './Candy.svelte';
  import Podium from './Podium.svelte';

  const { snapshot, seat }: ShowProps<Lifeboat> = $props();
  const { inPlay, owners } = $derived(snapshot.view);
</script>

{#snippet colorName(text: string)}<span>{text}</span>{/snippet}

<!-- Every color is on the screen, the same size, so its glow gives none of them away. -->
<p class="display">
  <Rich id="lifeboat.secret.color" values={{ color: owners[seat]! }} tags={{ color: colorName }} />
</p>
<ul class="colors" style:--colors={inPlay.length} aria-hidden="true">
  {#each inPlay as color (color)}
    <li class={{ own: color === owners[seat] }}>
      <Candy {color} /><span>{color === owners[seat] ? t('lifeboat.secret.yours') : '\u00a0'}</span>
    </li>
  {/each}
</ul>
<div class="aim">
  <Podium />
  <p>{t('lifeboat.secret.aim')}</p>
</div>

<style>
  .display {
    font-size: max(var(--text-l), 4cqmin);
    text-align: center;
  }

  .colors {
    container-type: inline-size;
    display: flex;
    justify-content: center;
    font-size: max(var(--text-xs), 2.6cqmin);
  }

  li {
    --candy: min(68cqw / var(--colors), 16cqh);
    display: grid;
    justify-items: center;
    padding: calc(var(--candy) * 0.12);
    border: 2px solid transparent;
    border-radius: var(--radius);
  }

  .own {
    border-color: var(--muted);
  }

  .aim {
    --podium: clamp(56px, 17cqmin, 130px);
    display: flex;
    gap: var(--s3);
    align-items: center;
    justify-content: center;
    color: var(--muted);
    font-size: max(var(--text-s), 2.8cqmin);
  }

  .aim p {
    max-width: 16em;
  }

  @media (forced-colors: active) {
    li:not(.own) {
      border-color: Canvas;
    }
  }
</style>
