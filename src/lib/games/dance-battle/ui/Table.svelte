<script lang="ts">
  import NumberPad from '../../../components/controls/NumberPad.svelte';
  import CorrectButton from '../../../game-kit/CorrectButton.svelte';
  import type { Play } from '../../../game-kit/game-ui';
  import GoOn from '../../../game-kit/GoOn.svelte';
  import TableLayout from '../../../game-kit/TableLayout.svelte';
  import { t } from '../../../language/messages.svelte';
  import { isRunByGameMaster } from '../../../players/people';
  import { floorOf } from '../floor';
  import { legalPushes } from '../legal';
  import type { DanceBattle } from '../types';
  import { nextToPlace, scoreToBeat } from './caption';
  import Maneuvers from './Maneuvers.svelte';
  import { momentAt } from './moment';
  import Scene from './floor/Scene.svelte';
  import { typedValues } from './words';

  const { play }: { play: Play<DanceBattle> } = $props();
  const { snapshot, names, cue } = $derived(play);
  const { view, draft, players } = $derived(snapshot);
  const { realDice } = $derived(play.preferences);
  const player = $derived(view.pending[0]);
  const step = $derived(cue.kind === 'table' ? view.phase : null);
  const solo = $derived({ soloRound: draft?.soloRound, soloSeats: draft?.soloSeats });

  const isTyping = $derived(step === 'dice' && realDice);
  const firstDie = $derived(step === 'dice' ? (draft?.firstDie ?? null) : null);
  const moment = $derived(momentAt(play));
  // "Skip ahead" must stay in reach while computer couples roll.
  const rollId = $derived(
    realDice
      ? 0
      : snapshot.events.findLastIndex(
          (event) => event.type === 'danced' && event.inBattle && !players[event.player].computer,
        ),
  );

  /** With real dice, nobody can give away another person's roll. */
  const autoDanced = $derived.by(() => {
    const alone = view.heats.flatMap(({ seats }) => (seats.length === 1 ? seats : []));
    if (!realDice) return alone;
    return isRunByGameMaster(players[player])
      ? alone.filter((seat) => isRunByGameMaster(players[seat]))
      : [player];
  });

  const asked = $derived((draft?.soloRound === view.round && draft.soloSeats) || []);

  const choices = $derived.by(() => {
    if (step === 'place') return floorOf(1);
    return step === 'push' ? legalPushes(view) : [];
  });

  function pickSquare(square: number): void {
    if (step === 'push') return play.submit({ moves: [{ type: 'push', player, square }] });
    const placed = players.map((_, seat) => draft?.placed?.[seat] ?? null);
    const lifted = placed.indexOf(square);
    if (lifted >= 0) placed[lifted] = null;
    else placed[nextToPlace(snapshot)] = square;
    play.submit({ draft: { placed } });
  }

  function enterDie(value: number): void {
    play.submit(
      firstDie === null
        ? { draft: { ...solo, firstDie: value } }
        : {
            moves: [{ type: 'dice', player, values: [firstDie, value] }],
            isTyped: true,
            draft: solo,
          },
    );
  }
</script>

<div
  class={['dance', { typing: isTyping }]}
  data-meaning={step === 'place' ? nextToPlace(snapshot) : null}
  style:--scene-least={step === 'dice' ? '110px' : null}
>
  {#snippet overDie(at: number, partner: number)}
    {const typed = $derived(play.typed.find((one) => one.at === at))}
    {#if typed}<CorrectButton
        typed={typedValues(typed.move, names)[partner]}
        onclick={() => play.correct(at, partner)}
      />{/if}
  {/snippet}

  {#snippet autoDance()}
    <button
      class={['button', { primary: !realDice }]}
      onclick={() =>
        play.submit({ draft: { soloRound: view.round, soloSeats: [...asked, ...autoDanced] } })}
    >
      {t('dance-battle.pick.auto', { count: autoDanced.length, realDice })}
    </button>
  {/snippet}

  {#snippet d20()}
    <div data-meaning={firstDie}>
      <NumberPad label={t('dance-battle.dice.pad')} highest={20} onpick={enterDie} />
    </div>
    <button class="button" disabled={firstDie !== null} onclick={play.roll}>
      {t('dance-battle.dice.by-app')}
    </button>
  {/snippet}

  <TableLayout {play} {rollId} pad={isTyping ? d20 : undefined}>
    {#snippet scene()}
      <Scene {snapshot} {names} {moment} {overDie} {choices} onpick={pickSquare} />
    {/snippet}

    {#if step === 'maneuver'}
      <Maneuvers
        {view}
        seat={player}
        toBeat={scoreToBeat(view)}
        first={view.heats[0].seats.length === 1 ? autoDance : undefined}
        onpick={(dc) =>
          play.submit({
            moves: [{ type: 'maneuver', player, dc }],
            draft: solo,
          })}
      />
    {/if}

    {#snippet actions()}
      {#if step === 'dice'}
        <GoOn label={t('dance-battle.dice.roll')} onclick={play.roll} />
      {:else if step === 'place'}
        <button
          class="button big"
          onclick={() => play.submit({ draft: { ...draft, drawsRest: true } })}
        >
          {t('dance-battle.prompt.place.button')}
        </button>
      {:else if cue.kind === 'pause'}
        <GoOn label={t(`dance-battle.go-on.${cue.pause.type as 'battle'}`)} onclick={play.resume} />
      {/if}
    {/snippet}
  </TableLayout>
</div>

<style>
  .dance {
    --scene-least: max(170px, 34%);
    display: contents;
  }

  @container (max-height: 35.9rem) {
    .dance {
      --scene-least: 132px;
    }

    /* The twenty keys need the hint's room. */
    .typing :global([role='note']) {
      display: none;
    }
  }

  /* Four rows of a tablet's keys would leave the caption no room. */
  .dance :global(.pad) {
    --key: var(--key-dense, 44px);
  }

  @container (max-height: 30rem) {
    .dance {
      --scene-least: 112px;
    }
  }
</style>
