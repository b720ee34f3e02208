<script lang="ts">
  import Icon from '../../../../components/controls/Icon.svelte';
  import Character from '../../../../components/players/Character.svelte';
  import type { Player, Seat } from '../../../../engine/game';
  import { t } from '../../../../language/messages.svelte';
  import { shortNames } from '../../../../players/short-names';
  import type { Color } from '../../candies';
  import Candy from '../Candy.svelte';
  import { LOOKS } from '../looks';
  import { describeCandies } from '../words';

  interface Props {
    players: Player[];
    /** Leave out with real candies, whose workers the app never sees. */
    hands?: Color[][];
    /** A player whose color is known wears it. */
    owners?: (Color | null)[];
    first: Seat | null;
    turn?: Seat | null;
    /** Where a candy flies when it is eaten. */
    eater?: Seat;
    /** True when the hands hold what misfortune took. */
    isStruck?: boolean;
    /** Those who may object to the plan. */
    objectors?: Seat[];
    onobject?(seat: Seat): void;
  }

  /** The width of a letter, as a share of the type's size. */
  const LETTER = 0.62;

  const { players, hands, owners, first, turn, eater, isStruck, objectors, onobject }: Props =
    $props();
  let width = $state(0);
  const size = $derived(Math.min(24, Math.max(12, width / players.length / 8)));
  const room = $derived(
    Math.max(6, Math.floor(((width * 0.9) / players.length - 2) / (size * LETTER))),
  );
  const names = $derived(
    shortNames(
      players.map(({ name }) => name),
      room,
    ),
  );
</script>

<ul
  class="crew"
  aria-label={t('lifeboat.crew.label')}
  style:font-size="{size}px"
  style:--seats={players.length}
  bind:clientWidth={width}
>
  {#each players as player, seat (seat)}
    {const owned = $derived(owners?.[seat])}
    <li class={{ turn: seat === turn }} data-spot={seat === eater ? 'eaten' : null}>
      <div class="who">
        {#if owned}
          <span role="img" aria-label={t('lifeboat.crew.owns', { color: owned })}>
            <Candy color={owned} />
          </span>
        {/if}
        <bdi class="clip" aria-hidden="true">{names[seat]}</bdi><bdi class="sr-only">
          {player.name}
        </bdi>
      </div>
      <div class="figure" style:--player-tint={owned && LOOKS[owned].fill}>
        <Character {player} {seat} pose={isStruck ? 'slump' : seat === turn ? 'wave' : 'stand'} />
        {#if seat === first}
          <span class="leads">
            <Icon name="flag" /><span class="sr-only">{t('lifeboat.crew.starts')}</span>
          </span>
        {/if}
      </div>
      {#if hands}
        <div class="hand" data-spot="hand-{seat}">
          {#if hands[seat].length > 0}
            {const candies = $derived(describeCandies(hands[seat]))}
            <div
              role="img"
              aria-label={t(isStruck ? 'lifeboat.crew.lost' : 'lifeboat.crew.workers', { candies })}
            >
              {#each hands[seat] as color, slot (slot)}<Candy {color} />{/each}
            </div>
          {/if}
        </div>
      {/if}
      {#if objectors?.includes(seat)}
        <button onclick={() => onobject?.(seat)}>
          <span class="display no">{t('lifeboat.button.object')}</span>
          <span class="sr-only">{t('lifeboat.say.objects', { name: player.name })}</span>
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .crew {
    --figure: clamp(40px, min(var(--crew, 16cqh), 96cqw / var(--seats)), 220px);
    --icon: 1em;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    padding: 4px 4cqw 0;
  }

  li {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }

  /* The lantern's light. */
  .turn {
    background: radial-gradient(closest-side, rgb(255 226 140 / 0.7), transparent);
  }

  .who {
    --candy: 1.1em;
    display: flex;
    gap: 2px;
    align-items: center;
    max-width: 100%;
    padding: 0 0.3em;
    border-radius: 1em;
    background: #06303b;
    font-weight: 700;
    line-height: 1.3;
  }

  .turn .who {
    background: var(--paper);
    color: var(--paper-ink);
  }

  .figure {
    position: relative;
    margin-bottom: calc(var(--figure) * var(--sunk, 0) * -1);
    transform-origin: bottom;
    transition: scale 0.25s;
  }

  .hand,
  .no {
    position: absolute;
    z-index: 3;
    bottom: -0.9em;
  }

  .hand {
    --candy: clamp(14px, min(24cqw / var(--seats), 5cqh), 40px);
  }

  .hand div {
    display: flex;
    padding: 2px 3px;
    border-radius: var(--candy);
    background: #06303b;
  }

  .hand div > :global(svg + svg) {
    margin-left: calc(var(--candy) * -0.25);
  }

  button {
    position: absolute;
    inset: auto 0 0;
    display: flex;
    justify-content: center;
    height: max(100%, 44px);
    border-radius: var(--radius);
    outline-color: var(--chalk);
  }

  .no {
    padding: 0.2em 0.5em;
    border-radius: 0.6em;
    background: var(--paper);
    box-shadow: 0 2px 0 #06303b;
    color: #a3121f;
    font-size: 1.2em;
    white-space: nowrap;
  }

  .leads {
    position: absolute;
    top: 12%;
    right: 78%;
    display: flex;
    padding: 0.15em;
    border-radius: 1em;
    background: var(--chalk);
    color: var(--paper-ink);
  }

  @container scene (max-height: 215px) {
    .figure {
      display: none;
    }

    li {
      padding-bottom: 14px;
    }
  }
</style>
