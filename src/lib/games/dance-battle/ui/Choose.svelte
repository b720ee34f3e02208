<script lang="ts">
  import Token from '../../../components/players/Token.svelte';
  import type { Seat } from '../../../engine/game';
  import Ask from '../../../game-kit/Ask.svelte';
  import type { ChooseProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { legalSteps } from '../legal';
  import type { DanceBattle } from '../types';
  import Ballroom from './floor/Ballroom.svelte';
  import Key from './floor/Key.svelte';
  import { standingOn } from './floor/tableau';

  const {
    snapshot,
    names,
    seat: holder,
    seats = [holder],
    submit,
    draft,
    ondraft,
  }: ChooseProps<DanceBattle> = $props();
  const { view, players } = $derived(snapshot);

  function pickOf(seat: Seat): number | undefined {
    const steps = legalSteps(view, seat);
    return steps.length === 1
      ? steps[0]
      : steps.find((square) => square === (draft?.[seat] ?? draft?.square));
  }

  const undecided = $derived(seats.filter((seat) => !pickOf(seat)));
  let chosen: Seat | null = $state(null);
  const player = $derived(chosen ?? undecided.at(0) ?? seats[seats.length - 1]);
  const picked = $derived(pickOf(player));
  // The game master's other couples stand where they have been sent.
  const tableau = $derived({
    round: view.round,
    dancers: standingOn(
      view.couples.map(({ square, outInRound }, seat) => {
        if (outInRound !== null) return null;
        return seat !== player && seats.includes(seat) ? (pickOf(seat) ?? square) : square;
      }),
    ).map((dancer) => ({ ...dancer, total: view.couples[dancer.seat].total })),
  });

  function pick(square: number): void {
    const seat = player;
    ondraft({ ...draft, [seat]: square });
    chosen = undecided.length > 0 ? null : seat;
  }
</script>

<!-- The shields drawn are next round's, since those are the ones that the step lands on. -->
<Ask
  title={seats.length > 1
    ? t('dance-battle.step.title.of', { name: names[player] })
    : t('dance-battle.step.title')}
  confirm={t('dance-battle.step.confirm', { count: seats.length })}
  missing={undecided.length > 0
    ? t('dance-battle.step.missing', { count: undecided.length })
    : null}
  onconfirm={() =>
    submit({ moves: seats.map((seat) => ({ type: 'step', player: seat, square: pickOf(seat)! })) })}
>
  <div class={['choose', { several: seats.length > 1 }]}>
    <div class="floor" data-meaning={player}>
      <Ballroom
        {tableau}
        {players}
        turn={player}
        shields={view.rules.shields}
        shieldRound={view.round + 1}
        choices={legalSteps(view, player)}
        selected={picked ? [picked] : []}
        onpick={pick}
      />
    </div>
    <div class="aside">
      {#if seats.length > 1}
        <div class="own" role="group" aria-label={t('dance-battle.step.own')}>
          {#each seats as seat (seat)}
            {const square = $derived(pickOf(seat))}
            <button class="button" aria-pressed={seat === player} onclick={() => (chosen = seat)}>
              <Token player={players[seat]} {seat} />
              <bdi class="grow clip">{players[seat].name}</bdi>
              {#if square}<small>{t('dance-battle.step.to', { square })}</small>{/if}
            </button>
          {/each}
        </div>
      {/if}
      <Key round={view.round} shieldRound={view.round + 1} shields={view.rules.shields} />
    </div>
  </div>
</Ask>

<style>
  .choose {
    --height: clamp(190px, min(125cqw, 100cqh - 200px - 8cqmin), 820px);
    display: flex;
    flex-direction: column;
    gap: var(--s2);
    align-items: center;
    justify-content: center;
  }

  .several {
    --height: clamp(190px, min(125cqw, 100cqh - 280px - 8cqmin), 760px);
  }

  .floor {
    position: relative;
    width: 100%;
    height: var(--height);
    overflow: hidden;
    border-radius: var(--radius-l);
  }

  .aside {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    width: 100%;
    font-size: max(var(--text-xs), 2cqmin);
  }

  .own {
    --token: 26px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8.5rem), 1fr));
    gap: var(--s1);
  }

  .own button {
    gap: var(--s1);
    padding-inline: 6px;
    font-size: var(--text-s);
    text-align: start;
  }

  small {
    font-size: inherit;
    font-weight: 400;
    white-space: nowrap;
  }

  @container (min-width: 34rem) and (min-aspect-ratio: 5/4) {
    .choose {
      --height: clamp(190px, 100cqh - 140px, 300px);
      flex-direction: row;
      gap: var(--s4);
    }

    .aside {
      flex: 0 1 14rem;
      min-width: 0;
    }
  }

  @container (min-width: 34rem) and (min-aspect-ratio: 5/4) and (min-height: 30rem) {
    .choose {
      --height: min(100cqh - 190px - 12cqh, 34rem);
    }
  }
</style>
