<script lang="ts">
  import type { Player, Seat } from '../engine/game';
  import Icon from './Icon.svelte';
  import Token from './Token.svelte';
  import { capitalize } from './words';

  interface Props {
    player: Player;
    seat: Seat;
    noun: string;
    problem: string | null;
    isLast: boolean;
    onrename(name: string): void;
    onmove(to: Seat): void;
    onremove(): void;
  }

  const { player, seat, noun, problem, isLast, onrename, onmove, onremove }: Props = $props();
  const id = $props.id();
</script>

<li>
  <div class="name">
    <Token {player} {seat} />
    <input
      class="field"
      aria-label="{capitalize(noun)} {seat + 1}{player.computer ? ', the computer' : ''}"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-invalid={problem !== null}
      aria-describedby={problem ? id : undefined}
      value={player.name}
      oninput={({ currentTarget }) => onrename(currentTarget.value)}
    />
  </div>
  <button
    class="button quiet icon"
    aria-label="Move {player.name} up"
    disabled={seat === 0}
    onclick={() => onmove(seat - 1)}
  >
    <Icon name="up" />
  </button>
  <button
    class="button quiet icon"
    aria-label="Move {player.name} down"
    disabled={isLast}
    onclick={() => onmove(seat + 1)}
  >
    <Icon name="down" />
  </button>
  <button class="button quiet icon" aria-label="Remove {player.name}" onclick={onremove}>
    <Icon name="close" />
  </button>
  {#if problem}<p {id} class="problem" role="alert">{problem}</p>{/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
  }

  .name {
    display: flex;
    flex: 1 1 7rem;
    gap: 6px;
    align-items: center;
    min-width: 0;
  }

  input {
    padding: 0 var(--s2);
    text-overflow: ellipsis;
  }

  p {
    flex-basis: 100%;
  }
</style>
