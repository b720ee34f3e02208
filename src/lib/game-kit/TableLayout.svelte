<script lang="ts" generics="T extends GameTypes">
  import type { Snippet } from 'svelte';
  import type { GameTypes } from '../engine/game';
  import { sentences } from '../language/format';
  import { t } from '../language/messages.svelte';
  import { canSkipAhead } from '../runner/computers';
  import { getPacing } from './context';
  import type { Caption, Play } from './game-ui';
  import Hint from './Hint.svelte';
  import SceneLayout from './SceneLayout.svelte';

  /** A game's table screen. It takes over the dock while a computer player has the turn. */
  interface Props {
    play: Play<T>;
    /** Replaces the caption's note, while the controls ask for something else. */
    note?: string;
    /** While the scene has yet to show what the host's line tells of: another line, or an empty dock. */
    held?: Caption | 'unseen';
    scene: Snippet;
    /** Keys for one entry after another, in place of the controls and actions. */
    pad?: Snippet;
    children?: Snippet;
    actions?: Snippet;
  }

  const { play, note, held, scene, pad, children, actions }: Props = $props();
  const seat = $derived.by(() => {
    const { cue } = play;
    if (cue.kind === 'pause') return cue.pause.seat ?? null;
    return 'seat' in cue ? cue.seat : null;
  });
  const pacing = getPacing();
  const isComputer = $derived(play.cue.kind === 'computer');
  const caption = $derived.by(() => {
    const line = typeof held === 'object' ? held : play.caption;
    const news = pacing.isTimeUp ? sentences([t('timer.up'), line.news]) : line.news;
    const thinking =
      isComputer &&
      seat !== null &&
      t('play.thinking', { name: play.names[seat], noun: play.noun });
    return { ...line, news, note: note ?? line.note, title: thinking || line.title };
  });
</script>

{#snippet buttons()}
  {#if canSkipAhead(play.cue)}
    <button class="button big" onclick={play.skipComputers}>{t('play.skip-ahead')}</button>
  {/if}
  {#if !isComputer}{@render actions?.()}{/if}
{/snippet}

<SceneLayout
  {caption}
  turn={seat === null ? null : { player: play.snapshot.players[seat], seat }}
  pad={isComputer ? undefined : pad}
  children={isComputer ? undefined : children}
  actions={buttons}
  isUnseen={held === 'unseen'}
  {scene}
>
  {#snippet aside()}
    <Hint />
  {/snippet}
</SceneLayout>
