<script lang="ts">
  import type { Seat } from '../../../engine/game';
  import type { Play } from '../../../play/game-ui';
  import TableStage from '../../../play/ui/TableStage.svelte';
  import { currentRound } from '..';
  import { parsePoints } from '../points';
  import type { Move, Scoresheet } from '../rules';
  import Scene from './Scene.svelte';

  const { play }: { play: Play<Scoresheet> } = $props();
  const { moment, names } = $derived(play);
  const view = $derived(moment.view);
  const id = $props.id();
  let field: HTMLInputElement;

  // After every entry the cursor goes to the next blank; a tap on any cell overrides it.
  let cursor: { round: number; seat: Seat } = $derived.by(() => {
    const round = currentRound(view);
    return { round, seat: Math.max(0, view.rounds.at(round - 1)?.indexOf(null) ?? 0) };
  });
  let typed = $derived(String(view.rounds.at(cursor.round - 1)?.[cursor.seat] ?? ''));
  let problem: string | null = $state(null);

  /** The move for what is typed, none for a blank on a blank, or null if it is no score. */
  function typedMoves(): Move[] | null {
    const parsed = parsePoints(typed);
    problem = 'problem' in parsed ? parsed.problem : null;
    if ('problem' in parsed) return null;
    const { round, seat: player } = cursor;
    const isBlankAlready = (view.rounds.at(round - 1)?.[player] ?? null) === null;
    return parsed.points === null && isBlankAlready
      ? []
      : [{ type: 'points', player, round, points: parsed.points }];
  }

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    const moves = typedMoves();
    if (moves?.length === 0) problem = 'Type the points first. 0 counts too.';
    else if (moves) play.act({ moves });
    field.focus();
  }

  function finish(): void {
    const moves = typedMoves();
    if (moves) play.act({ moves: [...moves, { type: 'finish' }] });
  }

  // The number pad on iOS has no minus key.
  function flipSign(): void {
    typed = /^\s*[-−]/.test(typed) ? typed.replace(/^\s*[-−]/, '') : `-${typed}`;
    field.focus();
  }

  function pick(round: number, seat: Seat): void {
    cursor = { round, seat };
    problem = null;
    field.focus();
  }
</script>

<TableStage {play} title="{names[cursor.seat]}, round {cursor.round}">
  {#snippet scene()}<Scene {moment} {names} {cursor} onpick={pick} />{/snippet}
  <form class="row" onsubmit={enter}>
    <button type="button" class="button big" aria-label="Change sign" onclick={flipSign}>±</button>
    <input
      class="field grow"
      inputmode="decimal"
      autocomplete="off"
      aria-label="Points"
      placeholder="Points"
      aria-invalid={problem !== null}
      aria-describedby={id}
      bind:value={typed}
      bind:this={field}
    />
    <button class="button primary big">Enter</button>
  </form>
  <p {id} class={problem ? 'problem' : 'muted'} role="status">
    {problem ?? 'Tap any cell to correct it.'}
  </p>
  {#snippet actions()}
    <button class="button" disabled={view.rounds.length === 0} onclick={finish}>
      Finish the game
    </button>
  {/snippet}
</TableStage>

<style>
  input {
    flex-basis: 4rem;
    min-height: 52px;
    font-size: var(--text-l);
  }
</style>
