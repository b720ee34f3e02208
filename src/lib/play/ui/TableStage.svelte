<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from 'svelte';
  import type { GameTypes } from '../../engine/game';
  import Stage from '../../table/Stage.svelte';
  import { getRecent } from '../context';
  import type { Play } from '../game-ui';
  import Hint from './Hint.svelte';
  import Log from './Log.svelte';

  /** A game's table screen. It takes over the dock while a computer player has the turn. */
  interface Props {
    play: Play<T>;
    title: string;
    text?: string;
    rollId?: number;
    scene: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  const { play, title, text, rollId, scene, children, actions }: Props = $props();
  const seat = $derived('seat' in play.cue ? play.cue.seat : null);
  const recent = getRecent();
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
  {rollId}
  {scene}
>
  {#snippet aside()}
    <Hint />
    <div class="recent"><div><Log lines={recent()} /></div></div>
  {/snippet}
</Stage>

<style>
  /* Only a tablet's side dock has room to spare. */
  .recent {
    container: recent / size;
    display: none;
    flex: 1 1 0;
    overflow: hidden;
    color: var(--muted);
    mask-image: linear-gradient(#000 calc(100% - 48px), transparent);
  }

  @container (min-aspect-ratio: 5/4) and (min-height: 30rem) {
    .recent {
      display: block;
    }
  }

  .recent > div {
    padding: var(--s2) var(--s1);
    border-top: 1px solid var(--line);
  }

  @container recent (max-height: 80px) {
    .recent > div {
      display: none;
    }
  }
</style>
