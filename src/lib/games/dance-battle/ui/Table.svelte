<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '../../../components/controls/Modal.svelte';
  import NumberPad from '../../../components/controls/NumberPad.svelte';
  import { playSound } from '../../../device/audio/sound';
  import { prefersStillness } from '../../../device/motion';
  import CorrectButton from '../../../game-kit/CorrectButton.svelte';
  import type { Play } from '../../../game-kit/game-ui';
  import GoOn from '../../../game-kit/GoOn.svelte';
  import { whileRolling } from '../../../game-kit/rolling.svelte';
  import TableLayout from '../../../game-kit/TableLayout.svelte';
  import { t } from '../../../language/messages.svelte';
  import { isRunByGameMaster } from '../../../engine/people';
  import { firstRoundOf, floorOf } from '../floor';
  import { isMastered } from '../game-master';
  import { legalPushes } from '../legal';
  import { remaining } from '../round';
  import type { DanceBattle } from '../types';
  import Backing from './Backing.svelte';
  import { callInTheAir, nextToPlace, scoreToBeat } from './caption';
  import Desk from './Desk.svelte';
  import Ballroom from './floor/Ballroom.svelte';
  import { tableauOf } from './floor/tableau';
  import Maneuvers from './Maneuvers.svelte';
  import BonusDialog from './master/BonusDialog.svelte';
  import { inTheAir, momentAt } from './moment';
  import { offersFor } from './offers';
  import Offers from './Offers.svelte';
  import { typedValues } from './words';

  const { play }: { play: Play<DanceBattle> } = $props();
  const { snapshot, names, cue } = $derived(play);
  const { view, draft, players } = $derived(snapshot);
  const { realDice } = $derived(play.preferences);
  const hasMaster = $derived(isMastered(snapshot));
  const player = $derived(view.pending[0]);
  const step = $derived(cue.kind === 'table' ? view.phase : null);
  const pause = $derived(cue.kind === 'pause' ? cue.pause : null);
  const solo = $derived({ soloRound: draft?.soloRound, soloSeats: draft?.soloSeats });
  const isTyping = $derived(step === 'dice' && realDice);
  const firstDie = $derived(step === 'dice' ? (draft?.firstDie ?? null) : null);

  const recorded = $derived(momentAt(play));
  const latest = $derived(recorded.seen.at(-1)?.at ?? -1);
  const isRolling = whileRolling(() => latest);
  const moment = $derived(recorded.kind === 'dance' && isRolling() ? inTheAir(recorded) : recorded);
  const tableau = $derived(tableauOf(snapshot, moment));

  // A die that does not tumble makes no sound of its own.
  let heard = untrack(() => latest);
  $effect(() => {
    const isRolled = latest > heard && recorded.kind === 'dance';
    heard = latest;
    if (isRolled && prefersStillness()) untrack(() => playSound('dice'));
  });

  let dialog: 'maneuvers' | 'bonuses' | null = $state(null);
  /** A look at the map lasts until the game moves on. */
  let showsMap = $derived.by(() => {
    void recorded;
    return false;
  });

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
    if (step === 'place') return floorOf(firstRoundOf(view.rules));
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

  function pickManeuver(dc: number): void {
    dialog = null;
    play.submit({ moves: [{ type: 'maneuver', player, dc }], draft: solo });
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
  class={['dance', { typing: isTyping, choosing: choices.length > 0 }]}
  data-meaning={step === 'place' ? nextToPlace(snapshot) : null}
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

  {#snippet allManeuvers()}
    <Maneuvers
      {view}
      seat={player}
      toBeat={scoreToBeat(view)}
      first={hasMaster && view.heats[0].seats.length === 1 ? autoDance : undefined}
      onpick={pickManeuver}
    />
  {/snippet}

  {#snippet d20()}
    <div data-meaning={firstDie}>
      <NumberPad label={t('dance-battle.dice.pad')} highest={20} onpick={enterDie} />
    </div>
    <button class="button" disabled={firstDie !== null} onclick={play.roll}>
      {t('dance-battle.dice.by-app')}
    </button>
  {/snippet}

  <TableLayout
    {play}
    held={moment.kind === 'rolling' ? callInTheAir(play, moment) : undefined}
    pad={isTyping ? d20 : undefined}
  >
    {#snippet scene()}
      <div class="hall">
        <div>
          <Ballroom
            tableau={showsMap ? { ...tableau, stage: undefined } : tableau}
            {players}
            shields={view.rules.shields}
            turn={step === 'push' ? view.loser! : (pause?.seat ?? tableau.stage?.star)}
            showsSums={hasMaster}
            overDie={hasMaster ? undefined : overDie}
            {choices}
            onpick={pickSquare}
          />
        </div>
        {#if hasMaster}
          <Desk
            {play}
            {moment}
            showsMap={tableau.stage ? showsMap : null}
            ontogglemap={() => (showsMap = !showsMap)}
            onbonuses={() => (dialog = 'bonuses')}
          />
        {/if}
      </div>
    {/snippet}

    {#if step === 'maneuver' && hasMaster}
      {@render allManeuvers()}
    {:else if step === 'maneuver'}
      <Offers
        offers={offersFor(view.couples[player].dmb, scoreToBeat(view), view.rules)}
        onpick={pickManeuver}
      />
      <button
        class="button quiet all"
        aria-haspopup="dialog"
        onclick={() => (dialog = 'maneuvers')}
      >
        {t('dance-battle.pick.all')}
      </button>
    {:else if pause?.seat !== undefined}
      <Backing {players} seats={remaining(view)} onpick={play.back} />
      <button class="button quiet all" onclick={play.resume}>
        {t('dance-battle.go-on.gallery')}
      </button>
    {/if}

    {#snippet actions()}
      {#if step === 'dice' || (pause && pause.type !== 'gallery')}
        <GoOn
          label={pause
            ? t('dance-battle.go-on', { pause: pause.type })
            : t('dance-battle.dice.roll')}
          onclick={pause ? play.resume : play.roll}
        />
      {:else if step === 'place'}
        <button
          class="button big"
          onclick={() => play.submit({ draft: { ...draft, drawsRest: true } })}
        >
          {t('dance-battle.prompt.place.button')}
        </button>
      {/if}
    {/snippet}
  </TableLayout>

  {#if dialog === 'maneuvers' && step === 'maneuver'}
    <Modal title={t('dance-battle.pick.all')} onclose={() => (dialog = null)}>
      {@render allManeuvers()}
    </Modal>
  {:else if dialog === 'bonuses'}
    <BonusDialog {play} onclose={() => (dialog = null)} />
  {/if}
</div>

<style>
  .dance {
    --scene-least: max(190px, 36%);
    display: contents;
  }

  .hall {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .hall > div {
    position: relative;
    flex: 1;
  }

  .all {
    margin-block: -4px;
    color: var(--muted);
    font-size: var(--text-s);
    text-decoration: underline;
  }

  @container (max-height: 35.9rem) {
    .dance {
      --scene-least: 150px;
    }

    /* The twenty keys need the hint's room. */
    .typing :global([role='note']) {
      display: none;
    }
  }

  /* Every turn offers three maneuvers, so a tall screen keeps their room. */
  @container (min-height: 44rem) {
    .dance {
      --dock-least: 35%;
    }
  }

  .typing {
    --scene-least: 110px;
  }

  /* Four rows of squares to tap, and a game master's log. */
  .choosing {
    --scene-least: 244px;
  }

  /* Four rows of a tablet's keys would leave the caption no room. */
  .dance :global(.pad) {
    --key: var(--key-dense, 44px);
  }
</style>
