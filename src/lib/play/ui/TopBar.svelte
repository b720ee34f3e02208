<script lang="ts">
  import { link } from '../../site/links';
  import Icon from '../../table/Icon.svelte';
  import RoundTimer from '../../table/RoundTimer.svelte';
  import type { Session } from '../session.svelte';

  const { session, title }: { session: Session; title: string } = $props();
  const { clock } = $derived(session.match.progress);
</script>

<div class="bar">
  <a class="button quiet icon" href={link()} aria-label="Home"><Icon name="home" /></a>
  <div class="where">
    <h1 class="clip">{title}</h1>
    <p>
      {session.cue.kind === 'over' ? 'The end' : session.match.module.progress(session.moment.view)}
    </p>
  </div>
  {#if clock}<RoundTimer timer={clock.timer} onchange={session.setTimer} />{/if}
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
    flex: 1 1 7rem;
    min-width: 0;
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
