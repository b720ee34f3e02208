<script lang="ts">
  import type { Player } from '../engine/game';
  import { ranking } from '../engine/lists';
  import Token from './Token.svelte';
  import { tokenLook, tokenOf } from './tokens';
  import { formatScore } from './words';

  interface Props {
    players: Player[];
    title: string;
    labels: string[];
    values: (number | null)[][];
  }

  const DASHES = ['', '7 4', '2 5', '10 4 2 4'];
  /** Room above and below the lines, in hundredths of the height. */
  const MARGIN = 5;

  const { players, title, labels, values }: Props = $props();
  const series = $derived(players.map((_, seat) => values.flatMap((point) => point[seat] ?? [])));
  const lowest = $derived(series.flat().reduce((a, b) => Math.min(a, b), 0));
  const highest = $derived(series.flat().reduce((a, b) => Math.max(a, b), lowest + 1));
  const last = (seat: number): number => series[seat].at(-1) ?? 0;
  const ranked = $derived(ranking(players.map((_, seat) => last(seat))));

  const x = (index: number): number => (index / Math.max(1, values.length - 1)) * 88;
  const y = (value: number): number =>
    MARGIN + ((highest - value) / (highest - lowest)) * (100 - 2 * MARGIN);
</script>

<figure>
  <figcaption><h3>{title}</h3></figcaption>
  <div class="plate">
    <div class="scale" aria-hidden="true">
      <span>{formatScore(highest)}</span><span>{formatScore(lowest)}</span>
    </div>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 {y(0)}H88M0 {y(highest)}H88" class="rule" />
        {#each ranked as seat, rank (seat)}
          {const { color } = $derived(tokenLook(tokenOf(players, seat)))}
          {const end = $derived(`${x(series[seat].length - 1)} ${y(last(seat))}`)}
          <polyline
            points={series[seat].map((value, index) => `${x(index)} ${y(value)}`).join(' ')}
            stroke={color}
            stroke-dasharray={DASHES[seat % DASHES.length]}
          />
          <path
            d="M{end}H88L100 {((rank + 0.5) / players.length) * 100}"
            stroke={color}
            class="leader"
          />
          <path d="M{end}h0.01" stroke={color} class="end" />
        {/each}
      </svg>
    </div>
    <ol class="legend">
      {#each ranked as seat (seat)}
        <li>
          <Token player={players[seat]} {seat} />
          <bdi class="clip">{players[seat].name}</bdi>
          <span class="sr-only">: {series[seat].slice(-50).join(', ')}</span>
        </li>
      {/each}
    </ol>
    <div class="axis" aria-hidden="true"><span>{labels[0]}</span><span>{labels.at(-1)}</span></div>
  </div>
</figure>

<style>
  .plate {
    --token: 22px;
    display: grid;
    grid-template-columns: auto 1fr fit-content(32%);
    gap: 2px var(--s1);
    margin-top: var(--s2);
    padding: var(--s3);
    border-radius: var(--radius);
    background: var(--night);
    color: var(--chalk);
    font-size: var(--text-xs);
  }

  .plot {
    position: relative;
    min-height: 180px;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  polyline,
  path {
    vector-effect: non-scaling-stroke;
  }

  .rule {
    stroke: rgb(255 255 255 / 0.18);
    stroke-width: 1;
  }

  .leader {
    stroke-width: 1;
    opacity: 0.4;
  }

  .end {
    stroke-width: 8;
  }

  .scale,
  .axis {
    display: flex;
    justify-content: space-between;
  }

  .scale {
    flex-direction: column;
    text-align: right;
  }

  .axis {
    grid-column: 2;
  }

  .legend {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }

  li {
    position: relative;
    display: flex;
    gap: var(--s1);
    align-items: center;
  }
</style>
