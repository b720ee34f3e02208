<script lang="ts">
  import type { RevealProps } from '../../../play/game-ui';
  import Icon from '../../../table/Icon.svelte';
  import Token from '../../../table/Token.svelte';
  import type { DanceBattle } from '../types';
  import { fallsOf } from './report';

  const { moment, stage }: RevealProps<DanceBattle> = $props();
  const falls = $derived(fallsOf(moment));
  const across = $derived(Math.ceil(Math.sqrt(moment.players.length)));
</script>

<ul class="couples" style:--across={across}>
  {#each moment.players as player, seat (seat)}
    {const order = $derived(falls.findIndex(({ seats }) => seats.includes(seat)))}
    {const hasFallen = $derived(order >= 0 && order <= stage)}
    {const isCrowned = $derived(order < 0 && stage >= falls.length)}
    <li class={{ fallen: hasFallen, lit: order === stage || isCrowned }}>
      <span class="token"><Token {player} {seat} /></span>
      <bdi class="clip">{player.name}</bdi>
      <span class="fate">
        {#if isCrowned}<Icon name="crown" />Winners{:else}{hasFallen
            ? `Round ${falls[order].round}`
            : '\u00a0'}{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  .couples {
    --token: calc(42cqmin / var(--across));
    --icon: 1.1em;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    height: 100%;
    color: var(--chalk);
    font-size: clamp(10px, 13cqmin / var(--across), 24px);
    line-height: 1.2;
  }

  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    width: calc(96cqw / var(--across));
    padding: 1cqmin;
  }

  .lit {
    background: radial-gradient(closest-side, rgb(255 230 160 / 0.35), transparent);
  }

  .token {
    transition: all 0.5s;
  }

  .fallen .token {
    rotate: 75deg;
    scale: 0.75;
    opacity: 0.5;
  }

  bdi {
    max-width: 100%;
    font-weight: 600;
  }

  .fate {
    display: flex;
    gap: 0.2em;
    color: var(--gold);
  }
</style>
