<script lang="ts">
  import Icon from '../components/controls/Icon.svelte';
  import RoundTimer from '../components/timer/RoundTimer.svelte';
  import { link } from '../device/links';
  import { settings } from '../device/settings.svelte';
  import { describeRound } from '../games/listing';
  import { t } from '../language/messages.svelte';
  import { canEndEarly } from '../runner/early-end';
  import { roundLabelOf } from '../runner/match';
  import type { Host } from './host/host.svelte';
  import type { Session } from './session.svelte';

  const { session, host, title }: { session: Session; host?: Host; title: string } = $props();
  const { lastRound } = $derived(session.match.progress);
  // A talk clock is shown by the game's own scene, and stopped by the host's pause.
  const clock = $derived(host?.talkClock ? null : session.match.progress.clock);

  const hasPause = $derived(
    host && session.cue.kind !== 'over' && (host.isPaused || host.talkClock || !settings.byHand),
  );

  const where = $derived.by(() => {
    const { match, cue } = session;
    if (cue.kind === 'over') return t('play.the-end');
    const round = describeRound(match.game, roundLabelOf(match));
    return lastRound !== undefined && canEndEarly(match) ? t('play.last-round', { round }) : round;
  });
</script>

<div class="bar">
  <a class="button quiet icon" href={link()} aria-label={t('play.home')}><Icon name="home" /></a>
  <div class="where">
    <h1 class="clip"><bdi>{title}</bdi></h1>
    <p>{where}</p>
  </div>
  {#if clock}<RoundTimer
      timer={clock.timer}
      onchange={session.setTimer}
      isPausedElsewhere={hasPause && (host?.isPaused || clock.timer.endsAt !== null)}
    />{/if}
  {#if host && hasPause}
    <button class={['button pause', { paused: host.isPaused }]} onclick={session.togglePause}>
      <Icon name={host.isPaused ? 'play' : 'pause'} /><span class={{ 'sr-only': clock }}>
        {t(host.isPaused ? 'host.resume' : 'host.pause')}
      </span>
    </button>
  {/if}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s1);
    align-items: center;
    justify-content: end;
    padding: 3px var(--s1);
  }

  .where {
    flex: 1 1 5rem;
    min-width: 0;
  }

  .pause {
    --icon: 18px;
    position: relative;
    gap: var(--s1);
    padding: 0 10px;
    font-size: var(--text-s);
  }

  .paused {
    background: var(--accent);
    color: var(--on-accent);
  }

  h1 {
    color: var(--accent);
    font-size: clamp(1rem, 3cqmin, 1.5rem);
  }

  p {
    color: var(--muted);
    font-size: clamp(0.8125rem, 2cqmin, 1rem);
    line-height: 1.2;
  }
</style>
