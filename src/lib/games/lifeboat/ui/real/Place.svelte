<script lang="ts">
  import { t } from '../../../../language/messages.svelte';
  import type { Place } from './flows';

  /** The candies here have no color, since the app cannot know what the bowls hold. */
  const { place, isBlind = false }: { place: Place; isBlind?: boolean } = $props();
  const BOWL = 'M6 38h88q-3 28-28 34v5h-32v-5q-25-6-28-34z';
</script>

{#snippet candies(spots: number[][])}
  {#each spots as [cx, cy], index (index)}
    <ellipse {cx} {cy} rx="8" ry="6.5" fill="#f4ecdc" stroke="#8d8171" stroke-width="1.5" />
  {/each}
{/snippet}

<div>
  <svg viewBox="0 0 100 80" aria-hidden="true">
    {#if place === 'bag'}
      <path d="M24 12l6-6l7 6l6-6l7 6l7-6l6 6l7-6l6 6q7 32 0 64h-52q-7-32 0-64z" fill="#d9c7a3" />
      <path d="M24 19h52M24 69h52" stroke="#a8946c" stroke-width="2" />
      <circle cx="50" cy="44" r="19" fill="#6b5a3c" />
      {@render candies([
        [43, 48],
        [57, 48],
        [50, 38],
      ])}
    {:else if place === 'water'}
      {@render candies([
        [42, 25],
        [58, 24],
        [20, 35],
        [35, 34],
        [50, 35],
        [65, 33],
        [80, 35],
      ])}
      <path d={BOWL} fill="#2f9db3" />
      <path
        d="M17 50q5.5-6 11 0t11 0t11 0t11 0t11 0t11 0M28 62q5.5-6 11 0t11 0t11 0t11 0"
        fill="none"
        stroke="#d6fbf7"
        stroke-width="2.5"
      />
      <path d="M6 38h88" stroke="#a6e9ea" stroke-width="5" />
    {:else if place === 'boat'}
      <path d="M76 36v-32l18 7l-18 7" fill="#fff7e6" stroke="#fff7e6" stroke-width="2.5" />
      {@render candies([
        [38, 24],
        [29, 34],
        [45, 34],
        [61, 34],
      ])}
      <path d={BOWL} fill="#a9733d" />
      <path d="M10 50h80M18 61h64" stroke="#70451f" stroke-width="2" />
      <path d="M6 38h88" stroke="#e6b57a" stroke-width="5" />
      <circle cx="50" cy="56" r="8" fill="none" stroke="#fff7e6" stroke-width="5" />
    {:else if place === 'hand'}
      <path
        d="M33 46l-3-30M45 42l-1-34M57 42l2-32M67 46l6-25M33 60l-17-17"
        stroke="#cfdde0"
        stroke-width="11"
      />
      <path d="M27 42q23-10 46 0q3 35-22 35q-25 0-24-35z" fill="#cfdde0" />
      {@render candies([
        [42, 61],
        [59, 61],
        [50, 49],
      ])}
    {:else}
      <circle cx="50" cy="41" r="36" fill="#cfdde0" />
      <path
        d={isBlind ? 'M29 28q7 7 14 0M57 28q7 7 14 0' : 'M37 26v5M63 26v5'}
        fill="none"
        stroke="#17333a"
        stroke-width={isBlind ? 3.5 : 7}
      />
      <path d="M30 45h40q-1 24-20 24t-20-24z" fill="#17333a" />
      {@render candies([[50, 57]])}
    {/if}
  </svg>
  {t(`lifeboat.place.${place}`)}
</div>

<style>
  div {
    display: grid;
    justify-items: center;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
  }

  svg {
    width: var(--picture);
    height: calc(var(--picture) * 0.8);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
