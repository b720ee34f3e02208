<script lang="ts">
  import type { Player } from '../../../../engine/game';
  import Partner, { type Pose } from './Partner.svelte';
  import type { Dancer } from './tableau';

  /** Both partners, `--figure` tall. */
  interface Props extends Pick<Dancer, 'seat' | 'act' | 'successes'> {
    player: Player;
  }

  const { player, seat, act, successes }: Props = $props();
  const token = $derived(player.token ?? seat);

  function poseOf(partner: number): Pose {
    if (act === 'leave' || act === 'shoved') return 'slump';
    if (act === 'cheer') return 'cheer';
    if (successes) return successes[partner] ? 'cheer' : 'slump';
    return act ? 'dance' : 'hold';
  }
</script>

<span class={['couple', act]}>
  {#each [0, 1] as partner (partner)}
    {const own = $derived(player.guests?.[partner].token)}
    <span
      class={{ lands: successes?.[partner], falls: successes?.[partner] === false }}
      style:--way={partner === 0 ? -1 : 1}
    >
      <Partner
        token={own ?? token}
        hat={own ?? token + 2 * partner}
        wearsGown={partner === 1}
        isMasked={Boolean(player.computer)}
        pose={poseOf(partner)}
      />
    </span>
  {/each}
</span>

<style>
  .couple {
    --unit: calc(var(--figure) / 116);
    position: relative;
    display: block;
    flex: none;
    width: calc(110 * var(--unit));
    height: var(--figure);
    transform-origin: 50% 100%;
    forced-color-adjust: none;
  }

  .couple > span {
    position: absolute;
    top: 0;
    left: calc((15 + 23 * var(--way)) * var(--unit));
    width: calc(80 * var(--unit));
    transform-origin: 50% 96%;
    transition: 0.25s;
    transition-property: translate, rotate, scale;
  }

  .dance {
    animation: spin 1.2s ease-in-out 2;
  }

  .cheer,
  .lands {
    animation: leap 0.7s ease-out;
  }

  .shove {
    animation: shove 0.55s ease-in;
  }

  .shoved {
    animation: reel 0.9s ease-out;
  }

  .falls {
    translate: calc(var(--way) * -34%) -3%;
    rotate: calc(var(--way) * 48deg);
    scale: 0.88;
    animation: fall 0.8s ease-out;
  }

  @keyframes spin {
    25% {
      rotate: -6deg;
      scale: 1 1;
    }

    50% {
      scale: -1 1;
    }

    75% {
      rotate: 6deg;
      scale: 1 1;
    }
  }

  @keyframes leap {
    35% {
      translate: 0 -18%;
      scale: -1 1;
    }

    70% {
      translate: 0 0;
      scale: 1 1;
    }

    82% {
      scale: 1.08 0.9;
    }
  }

  @keyframes fall {
    0% {
      translate: 0 0;
      rotate: 0deg;
      scale: 1;
    }

    30% {
      rotate: calc(var(--way) * -14deg);
    }

    70% {
      rotate: calc(var(--way) * 68deg);
    }
  }

  @keyframes shove {
    50% {
      rotate: 14deg;
      scale: 1.2;
    }
  }

  @keyframes reel {
    40% {
      rotate: 40deg;
    }

    75% {
      rotate: -14deg;
    }
  }
</style>
