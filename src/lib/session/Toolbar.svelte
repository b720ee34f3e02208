<script lang="ts">
  import Icon, { type IconName } from '../components/controls/Icon.svelte';
  import { countdown } from '../components/timer/countdown.svelte';
  import { kitClock } from '../components/timer/kit-clock.svelte';
  import type { GameUi } from '../game-kit/game-ui';
  import { typing } from '../game-kit/typing.svelte';
  import { t } from '../language/messages.svelte';
  import { seatsOfPeople } from '../engine/people';
  import { formatTime } from '../runner/timer';
  import { needsConsent } from '../runner/undo';
  import { tieKitTimer } from './kit-timer.svelte';
  import type { Panel } from './panels/panel';
  import type { Session } from './session.svelte';

  const { session, ui, onopen }: { session: Session; ui: GameUi; onopen(panel: Panel): void } =
    $props();
  // svelte-ignore state_referenced_locally
  if (ui.hasKitTools) tieKitTimer(session);

  const isTyping = $derived(typing.current?.isChanged ?? false);
  const undoCount = $derived(session.match.progress.undo.length);
  const people = $derived(seatsOfPeople(session.match.players));
  const kitTime = countdown(() => kitClock.current.timer, kitClock.setTimer);
  const timerLabel = $derived(
    kitClock.current.timer.endsAt === null ? t('panel.timer') : formatTime(kitTime.left),
  );

  function undo(): void {
    if (isTyping) typing.current?.discard();
    else if (needsConsent(session.match)) onopen({ type: 'undo' });
    else void session.undo();
  }

  /** These panels show, export or change the game, so what is typed goes in first. */
  function openSaved(panel: Panel): void {
    if (typing.current?.commit() !== false) onopen(panel);
  }

  function openSecrets(): void {
    if (people.length === 1) session.covers.peek(people[0]);
    else onopen({ type: 'secrets' });
  }
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, disabled = false)}
  <button class="button quiet" {disabled} {onclick}>
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

<div class="tools">
  <div data-meaning="{undoCount} {isTyping}">
    {@render tool('undo', t('tools.undo'), undo, undoCount === 0 && !isTyping)}
  </div>
  {#if ui.secrets}
    {@render tool('eye', t('tools.secrets'), openSecrets, session.snapshot.waiting.kind === 'over')}
  {/if}
  {@render tool('sheet', t('tools.scoresheet'), () => openSaved({ type: 'scoresheet' }))}
  {#if ui.hasKitTools}
    {@render tool('die', t('panel.dice'), () => onopen({ type: 'dice' }))}
    {@render tool('clock', timerLabel, () => onopen({ type: 'timer' }))}
  {/if}
  {#if ui.Rules}{@render tool('help', t('tools.rules'), () => onopen({ type: 'rules' }))}{/if}
  {@render tool('menu', t('tools.more'), () => openSaved({ type: 'more' }))}
</div>

<style>
  .tools {
    --icon: 20px;
    display: flex;
    padding: 2px var(--s1);
  }

  [data-meaning] {
    display: contents;
  }

  button {
    position: relative;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 1px;
    padding: 3px clamp(2px, 1cqw, 14px);
    outline-offset: -3px;
    font-size: var(--text-xs);
    font-weight: 500;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  /* With very large text the labels no longer fit, and are left to screen readers. */
  @container (max-width: 19rem) {
    .tools {
      --icon: 30px;
    }

    span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
