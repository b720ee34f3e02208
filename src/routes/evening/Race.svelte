<script lang="ts">
  import Icon from '$lib/components/controls/Icon.svelte';
  import Character from '$lib/components/players/Character.svelte';
  import type { Pose } from '$lib/components/players/costumes';
  import { formatScore, signed } from '$lib/language/format';
  import { t } from '$lib/language/messages.svelte';
  import { tokenLook } from '$lib/players/tokens';
  import { type Line, placesClimbed } from './board';

  const { lines }: { lines: Line[] } = $props();
  const most = $derived(Math.max(1, lines[0].points));

  function poseOf(line: Line): Pose {
    if (line.rank === 1 && line.points > 0) return 'cheer';
    return placesClimbed(line) > 0 ? 'dance' : 'stand';
  }
</script>

<ol
  class={['race', { few: lines.length <= 5, many: lines.length > 10 }]}
  style:--count={lines.length}
  aria-label={t('evening.standings')}
>
  {#each lines as line (line.key)}
    {const { name, rank, points, gain } = $derived(line)}
    {const climbed = $derived(placesClimbed(line))}
    <li
      class={{ first: rank === 1 && points > 0 }}
      style:--own={tokenLook(line.token).color}
      style:--before={(points - (gain ?? 0)) / most}
      style:--now={points / most}
    >
      <span class="rank display">{formatScore(rank)}</span>
      <Character player={line} pose={poseOf(line)} />
      <span class="lane">
        <span class="who">
          <bdi class="display clip">{name}</bdi>
          {#if climbed > 0}
            <span class="climb" role="img" aria-label={t('evening.climbed', { count: climbed })}>
              <Icon name="up" />{formatScore(climbed)}
            </span>
          {/if}
          {#if gain !== undefined}<span class="gain">{signed(gain)}</span>{/if}
        </span>
        <span class="track"><span class="bar fresh"></span><span class="bar"></span></span>
      </span>
      <b class="total display" aria-hidden="true">{formatScore(points)}</b>
      <span class="sr-only">{t('evening.points', { count: points })}</span>
    </li>
  {/each}
</ol>

<style>
  .race {
    --figure: clamp(42px, 6.2vh, 64px);
    --size: clamp(1rem, 2.6vmin, 1.375rem);
    display: grid;
    gap: var(--s1) var(--s2);
    grid-template-columns: minmax(0, 1fr);
  }

  .few {
    --figure: clamp(48px, min(17vmin, 48vh / var(--count)), 140px);
    --size: clamp(1.125rem, 4vmin, 2rem);
    gap: var(--s2);
  }

  .many {
    --figure: 40px;
    --size: 1rem;
  }

  @media (min-width: 44rem) {
    .many {
      display: block;
      columns: 2 19rem;
    }

    .many li {
      margin-bottom: var(--s1);
      break-inside: avoid;
    }
  }

  li {
    position: relative;
    display: flex;
    gap: var(--s2);
    align-items: center;
    padding-block: 3px;
    padding-inline: var(--s1) var(--s3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--size);
  }

  .first {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .rank {
    flex: none;
    width: 1.4em;
    color: var(--muted);
    text-align: center;
  }

  .first :is(.rank, .total) {
    color: var(--accent);
  }

  .lane {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    min-width: 0;
  }

  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: center;
  }

  bdi {
    line-height: 1.3;
  }

  .climb,
  .gain {
    font-size: 0.85em;
    font-weight: 700;
  }

  .climb {
    --icon: 1em;
    display: flex;
    align-items: center;
    padding-inline: 0.25em 0.45em;
    border-radius: 1em;
    background: var(--good);
    color: var(--bg);
    animation: pop 0.3s 0.9s backwards;
  }

  .gain {
    margin-inline-start: auto;
    color: var(--muted);
  }

  .track {
    display: grid;
    height: 0.5em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--raised);
    forced-color-adjust: none;
  }

  .bar {
    grid-area: 1 / 1;
    width: calc(100% * var(--before));
    background: var(--own);
  }

  /* What the last game added. */
  .fresh {
    width: calc(100% * var(--now));
    border-start-end-radius: 1em;
    border-end-end-radius: 1em;
    background:
      repeating-linear-gradient(-55deg, rgb(255 255 255 / 0.5) 0 3px, transparent 0 7px), var(--own);
    animation: run 0.7s 0.25s ease-out backwards;
  }

  .total {
    min-width: 1.9em;
    font-size: 1.25em;
    text-align: end;
  }

  @keyframes run {
    from {
      width: calc(100% * var(--before));
    }
  }

  @keyframes pop {
    from {
      scale: 0;
    }
  }
</style>
