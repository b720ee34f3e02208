<script lang="ts">
  import type { SecretProps } from '../../../play/game-ui';
  import Ask from '../../../table/Ask.svelte';
  import NumberPad from '../../../table/NumberPad.svelte';
  import PlayerPicker from '../../../table/PlayerPicker.svelte';
  import { others } from '../legal';
  import type { Declaration, Move, Sweethearts } from '../types';
  import Declare from './Declare.svelte';
  import Write from './Write.svelte';

  const { moment, names, seat: player, act }: SecretProps<Sweethearts> = $props();
  const { view, players } = $derived(moment);
  let picked: number | null = $state(null);
  let declaration: Declaration | null = $state.raw(null);
  const confirm = (move: Move | null): void => void (move && act({ moves: [move] }));
</script>

{#if view.phase === 'sweetheart'}
  <Ask
    title="Who is your sweetheart?"
    confirm="Cross my heart"
    missing={picked === null ? 'Pick someone' : null}
    onconfirm={() =>
      confirm(picked === null ? null : { type: 'sweetheart', player, target: picked })}
  >
    <PlayerPicker
      label="Sweetheart"
      {players}
      seats={others(view, player)}
      selected={picked}
      onpick={(seat) => (picked = seat)}
    />
  </Ask>
{:else if view.phase === 'number'}
  <Ask
    title="What’s your number?"
    confirm="Lock it in"
    missing={picked === null ? 'Pick a number' : null}
    onconfirm={() => confirm(picked === null ? null : { type: 'number', player, number: picked })}
  >
    <NumberPad
      label="Number"
      highest={10}
      selected={picked}
      onpick={(number) => (picked = number)}
    />
  </Ask>
{:else if view.phase === 'declare'}
  <Ask
    title="What will you do?"
    confirm="Lock it in"
    missing={declaration ? null : 'Pick an action'}
    onconfirm={() => confirm(declaration)}
  >
    <Declare
      {moment}
      {names}
      seat={player}
      selected={declaration}
      onpick={(move) => (declaration = move)}
    />
  </Ask>
{:else}
  <Write {moment} {names} seat={player} {act} />
{/if}
