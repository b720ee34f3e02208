<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../../../components/controls/Icon.svelte';
  import Die from '../../../../components/dice/Die.svelte';
  import { signed } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import { withoutTitle } from '../../../../players/titles';
  import { swingFrom } from '../../maneuvers';
  import type { Entrant } from '../../types';
  import { partnersOf, spellSum } from '../words';
  import type { Size, Spot } from './floor-plan';
  import { type Stage, successesIn } from './tableau';

  /** Each partner's d20, at their own side of the couple. */
  interface Props extends Pick<Stage, 'roll' | 'isRolling'> {
    room: Size;
    spot: Spot;
    couple: Entrant;
    showsSums?: boolean;
    /** Laid over each die, with the index of its move and its partner. */
    overDie?: Snippet<[number, number]>;
  }

  const { room, spot, couple, roll, isRolling, showsSums, overDie }: Props = $props();
  const size = $derived(Math.max(44, spot.size * 0.36));
  const partners = $derived(partnersOf(couple).map(withoutTitle));
  const successes = $derived(roll && !isRolling ? successesIn(roll) : null);

  function leftOf(partner: number): number {
    const away = spot.size * 0.42 + size * 0.5;
    const edge = size * 0.5 + 12;
    return Math.max(edge, Math.min(room.width - edge, spot.x + (partner === 0 ? -away : away)));
  }
</script>

{#each [0, 1] as partner (partner)}
  <div
    class={['roll', { waiting: !roll }]}
    style:translate="{leftOf(partner)}px 0"
    style:bottom="{Math.max(2, room.height - spot.y - size * 0.6)}px"
    style:--die="{size}px"
  >
    <span class="die">
      <Die sides={20} value={roll?.values[partner] ?? null} rollId={isRolling ? roll!.at : 0} />
      {#if roll && successes}
        <b
          role="img"
          class={{ success: successes[partner] }}
          aria-label={t(
            successes[partner] ? 'dance-battle.feed.succeeds' : 'dance-battle.feed.fails',
          )}
        >
          <Icon name={successes[partner] ? 'check' : 'close'} />
        </b>
        {@render overDie?.(roll.at, partner)}
      {/if}
    </span>
    {#if roll && successes && showsSums}
      <bdi dir="ltr" class="sum">{spellSum(roll, partner)}</bdi>
    {:else}
      {const swing = $derived(roll && successes ? swingFrom(roll.values[1 - partner]) : 0)}
      <bdi class="clip">{partners[partner] || '\u00a0'}</bdi>
      {#if swing !== 0}<bdi dir="ltr" class="swing">{signed(swing)}</bdi>{/if}
    {/if}
  </div>
{/each}

<style>
  .roll {
    position: absolute;
    z-index: 1500;
    left: 0;
    display: grid;
    justify-content: center;
    justify-items: center;
    width: 0;
    transition: translate 0.55s ease-in-out;
  }

  .waiting .die {
    opacity: 0.8;
  }

  .die {
    position: relative;
  }

  b {
    --icon: max(14px, var(--die) * 0.26);
    position: absolute;
    top: -6%;
    right: -10%;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: #a81d1d;
    box-shadow: 0 0 0 2px #171629;
  }

  .success {
    background: #17643a;
  }

  bdi {
    max-width: calc(var(--die) + 22px);
    font-weight: 600;
    text-shadow:
      0 1px 2px #000,
      0 0 4px #000;
  }

  /* What the other partner's natural 1 or 20 did to this die. */
  .swing {
    position: absolute;
    top: -1.5em;
    padding: 0 0.4em;
    border-radius: 0.7em;
    background: #171629;
    color: var(--gold);
  }

  .sum {
    max-width: none;
    font-size: max(12px, 0.85em);
    white-space: nowrap;
    word-spacing: -0.2em;
  }
</style>
