<script lang="ts">
  import Icon from '../../../../components/controls/Icon.svelte';
  import Character from '../../../../components/players/Character.svelte';
  import type { Player, Seat } from '../../../../engine/game';
  import { t } from '../../../../language/messages.svelte';
  import { shortNames } from '../../../../players/short-names';
  import { decisionOf } from '../../tie-break';
  import type { View } from '../../types';
  import Candy from '../Candy.svelte';
  import { LOOKS } from '../looks';
  import { placeOf, ranked } from './count';
  import Shore from './Shore.svelte';

  /** Everyone on the beach, with the candies that they got to land. */
  interface Props {
    view: View;
    players: Player[];
    stage: 'too-many' | 'tie' | 'win';
  }

  /** Real candies can be counted up to 999. */
  const MOST_DRAWN = 12;

  const { view, players, stage }: Props = $props();
  const { seconds, ownEaten, winners } = $derived(decisionOf(view));
  let width = $state(0);
  const names = $derived(
    shortNames(
      players.map(({ name }) => name),
      width / players.length > 100 ? 10 : 6,
    ),
  );

  function signOf(seat: Seat, place: number): string | null {
    if (!seconds.includes(seat)) return place === 1 ? t('lifeboat.reveal.sign.many') : null;
    if (stage === 'too-many') return null;
    return stage === 'win' && ownEaten && winners.length < seconds.length
      ? t('lifeboat.reveal.sign.ate', { count: ownEaten[seat] })
      : t('lifeboat.reveal.place', { place });
  }
</script>

<div class="landfall" style:--seats={players.length} bind:clientWidth={width}>
  <div class="shore"><Shore /></div>
  <ol>
    {#each ranked(view) as color (color)}
      {const seat = $derived(view.owners.indexOf(color))}
      {const count = $derived(view.boat[color])}
      {const sign = $derived(signOf(seat, placeOf(view, color)))}
      {const isWinner = $derived(stage === 'win' && winners.includes(seat))}
      <li class={{ winner: isWinner }} style:--player-tint={LOOKS[color].fill}>
        <span class="top">
          {#if sign}
            <span class="display sign">
              {#if isWinner}<Icon name="crown" />{/if}{sign}
            </span>
          {/if}
        </span>
        <Character player={players[seat]} {seat} pose={isWinner ? 'cheer' : 'stand'} />
        <bdi class="clip">{names[seat]}</bdi>
        <span class="heap">
          {#if count > 0}<Candy {color} count={Math.min(MOST_DRAWN, count)} />{/if}
        </span>
        <span class="display count">{t('lifeboat.color.count', { count, color })}</span>
      </li>
    {/each}
  </ol>
</div>

<style>
  .landfall {
    --figure: max(38px, min(28cqh, 115cqw / var(--seats)));
    --candy: min(30cqw / var(--seats), 5.5cqh);
    --icon: 1.1em;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: linear-gradient(#0d5c69, #f3b877 32%);
    color: #3a2410;
    font-size: clamp(12px, min(14cqw / var(--seats), 4.4cqh), 26px);
  }

  .shore {
    flex: 1 1 0;
    min-height: 0;
  }

  ol {
    position: relative;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    padding: 0 1cqw 2cqh;
    background: #f0dcae;
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    text-align: center;
  }

  .winner {
    background: radial-gradient(closest-side, #fffbe6 40%, transparent);
  }

  .top {
    display: flex;
    align-items: end;
    height: 2.2em;
  }

  .sign {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.2em;
    align-items: center;
    justify-content: center;
    padding: 0.15em 0.35em;
    border-radius: 0.6em;
    background: #06303b;
    color: var(--chalk);
    line-height: 1.1;
    animation: arrive 0.3s backwards;
  }

  .winner .sign {
    background: var(--gold);
    box-shadow: 0 0 0 2px #3a2410;
    color: var(--paper-ink);
  }

  bdi {
    max-width: 100%;
    font-weight: 700;
  }

  .heap {
    display: grid;
    place-items: center;
    height: calc(var(--candy) * 2.6);
  }

  .count {
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  @container scene (max-height: 330px) {
    .heap {
      height: var(--candy);
    }
  }

  @keyframes arrive {
    from {
      scale: 0;
    }
  }
</style>
