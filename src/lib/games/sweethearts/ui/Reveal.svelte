<script lang="ts">
  import type { RevealProps } from '../../../play/game-ui';
  import { formatScore } from '../../../table/words';
  import { isTrue, totals } from '../scoring';
  import type { Sweethearts } from '../types';
  import Gym from './Gym.svelte';
  import Scrap from './Scrap.svelte';
  import { revealedBy } from './stages';
  import { loves } from './words';

  const { moment, names, stage }: RevealProps<Sweethearts> = $props();
  const revealed = $derived(revealedBy(moment.view, stage));
  const rumor = $derived(revealed.rumors.at(-1));
  const subject = $derived(rumor?.words?.lover ?? stage - 1);
</script>

<Gym
  players={moment.players}
  badges={totals(revealed).map((score, seat) => ({
    figure: formatScore(score),
    mood: seat === subject ? 'up' : undefined,
  }))}
  hearts={revealed.sweethearts}
>
  {#if rumor?.words}
    {#key rumor}
      <div class="unfolding">
        <Scrap>{loves(rumor.words, names)}</Scrap>
        <p class={['display', { true: isTrue(revealed, rumor) }]}>
          {isTrue(revealed, rumor) ? '✓ True' : '✗ False'}
        </p>
      </div>
    {/key}
  {/if}
</Gym>

<style>
  .unfolding {
    --scrap: clamp(12px, var(--clearing) * 0.075, 32px);
    display: grid;
    justify-items: center;
    width: calc(var(--clearing) * 0.85);
    animation: unfold 0.4s ease-out;
  }

  p {
    margin-top: -0.3em;
    padding: 0.15em 0.6em;
    rotate: 4deg;
    border-radius: 0.3em;
    background: #4a4452;
    font-size: var(--scrap);
    animation: stamp 0.25s 0.45s backwards;
  }

  .true {
    background: #c2185b;
  }

  @keyframes unfold {
    from {
      scale: 0.5 0.05;
    }
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2;
    }
  }
</style>
