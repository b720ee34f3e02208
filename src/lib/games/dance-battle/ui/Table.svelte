<script lang="ts">
  import type { Play } from '../../../play/game-ui';
  import TableStage from '../../../play/ui/TableStage.svelte';
  import NumberPad from '../../../table/NumberPad.svelte';
  import { legalPushes } from '../rules';
  import type { DanceBattle, Move } from '../types';
  import Maneuvers from './Maneuvers.svelte';
  import { promptOf, scoreToBeat } from './prompt';
  import Scene from './Scene.svelte';

  const { play }: { play: Play<DanceBattle> } = $props();
  const { moment, names, cue } = $derived(play);
  const { view } = $derived(moment);
  const player = $derived(view.pending[0]);
  const step = $derived(cue.kind === 'table' ? view.phase : null);
  const aloneCount = $derived(view.heats.filter(({ seats }) => seats.length === 1).length);
  const make = (move: Move): void => play.act({ moves: [move] });

  /** The first of two real dice. Any change in the game forgets it. */
  let firstDie: number | null = $derived.by(() => {
    void moment;
    return null;
  });
  const { title, text, button } = $derived(promptOf(play, firstDie));

  function enterDie(value: number): void {
    if (firstDie === null) firstDie = value;
    else make({ type: 'dice', player, values: [firstDie, value] });
  }
</script>

<div class="dance" style:--scene-least={step === 'dice' ? '110px' : null}>
  <TableStage {play} {title} {text}>
    {#snippet scene()}
      <Scene
        {moment}
        {names}
        choices={step === 'push' ? legalPushes(view) : []}
        onpick={(square) => make({ type: 'push', player, square })}
      />
    {/snippet}

    {#if step === 'maneuver'}
      <Maneuvers
        {view}
        seat={player}
        toBeat={scoreToBeat(view)}
        onpick={(dc) => make({ type: 'maneuver', player, dc })}
      />
    {:else if step === 'dice' && play.table.realDice}
      <NumberPad label="The d20 shows" highest={20} onpick={enterDie} />
    {/if}

    {#snippet actions()}
      {#if step === 'maneuver' && view.heats[0].seats.length === 1}
        <button
          class={['button big', { primary: !play.table.realDice }]}
          onclick={() => play.act({ draft: { soloRound: view.round } })}
        >
          Auto-dance {aloneCount === 1 ? 'this couple' : `${aloneCount} lone couples`}
        </button>
      {:else if step === 'dice' && !play.table.realDice}
        <button class="button primary big" onclick={play.roll}>Roll two d20s</button>
      {:else if button}
        <button class="button primary big" onclick={play.resume}>{button}</button>
      {/if}
    {/snippet}
  </TableStage>
</div>

<style>
  .dance {
    --scene-least: max(170px, 46%);
    display: contents;
  }

  @container (max-height: 35.9rem) {
    .dance {
      --scene-least: 170px;
    }
  }
</style>
