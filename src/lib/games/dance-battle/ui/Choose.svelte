<script lang="ts">
  import type { SecretProps } from '../../../play/game-ui';
  import Ask from '../../../table/Ask.svelte';
  import { legalSteps } from '../rules';
  import type { DanceBattle } from '../types';
  import Couples from './Couples.svelte';
  import Squares from './Squares.svelte';

  const { moment, seat: player, act }: SecretProps<DanceBattle> = $props();
  const { view } = $derived(moment);
  let selected: number[] = $state([]);
</script>

<!-- The shields drawn are next round's, since those are the ones that the step lands on. -->
<Ask
  title="Where will you step?"
  confirm="Lock it in"
  missing={selected.length === 0 ? 'Tap a dashed square' : null}
  onconfirm={() => act({ moves: [{ type: 'step', player, square: selected[0] }] })}
>
  <div>
    <Squares
      round={view.round}
      shieldRound={view.round + 1}
      shields={view.rules.shields}
      choices={legalSteps(view, player)}
      {selected}
      onpick={(square) => (selected = [square])}
    >
      <Couples {moment} turn={player} showsPoints={false} />
    </Squares>
  </div>
</Ask>

<style>
  div {
    --side: clamp(184px, min(100cqw - 48px, 100cqh - 190px - 14cqmin), 640px);
    display: flex;
    justify-content: center;
  }

  @container (min-width: 34rem) and (max-height: 24rem) {
    div {
      --side: max(184px, 100cqh - 140px);
    }
  }
</style>
