<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from 'svelte';
  import type { GameTypes } from '../../engine/game';
  import Stage from '../../table/Stage.svelte';
  import type { Play } from '../game-ui';
  import Hint from './Hint.svelte';

  /** A game's table screen. It takes over the dock while a computer player has the turn. */
  interface Props {
    play: Play<T>;
    title: string;
    text?: string;
    scene: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  const { play, title, text, scene, children, actions }: Props = $props();
  const seat = $derived('seat' in play.cue ? play.cue.seat : null);
  const isComputer = $derived(play.cue.kind === 'computer');
</script>

{#snippet skip()}
  <button class="button big" onclick={play.skipComputers}>Skip ahead</button>
{/snippet}

<Stage
  title={isComputer && seat !== null ? `${play.names[seat]} is thinking…` : title}
  turn={seat === null ? null : { player: play.moment.players[seat], seat }}
  children={isComputer ? undefined : children}
  actions={isComputer ? skip : actions}
  {text}
  {scene}
>
  {#snippet aside()}<Hint />{/snippet}
</Stage>
