<script lang="ts">
  import { untrack } from 'svelte';
  import type { Tagged } from '../engine/game';
  import type { GameUi } from '../game-kit/game-ui';
  import { sentences } from '../language/format';
  import { t } from '../language/messages.svelte';
  import type { Session } from './session.svelte';

  const MOST_LINES = 20;

  const { session, ui }: { session: Session; ui: GameUi } = $props();
  const events = $derived(session.snapshot.events);
  let announced = untrack(() => events.length);
  let latest: Tagged[] | 'undone' = $state.raw([]);

  // Only events are read out, and events are public by contract.
  $effect(() => {
    latest = events.length < announced ? 'undone' : events.slice(announced).slice(-MOST_LINES);
    announced = events.length;
  });

  const text = $derived.by(() =>
    latest === 'undone'
      ? t('play.undone')
      : sentences(latest.map((event) => ui.describe(event, session.names))),
  );
</script>

<p class="sr-only" aria-live="polite" data-announcer>{text}</p>

<style>
  p {
    top: 0;
  }
</style>
