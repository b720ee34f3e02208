<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameUi } from '../game-ui';
  import type { Session } from '../session.svelte';

  const MOST_LINES = 20;

  const { session, ui }: { session: Session; ui: GameUi } = $props();
  const events = $derived(session.moment.events);
  let announced = untrack(() => events.length);
  let text = $state('');

  // Only events are read out, and events are public by contract.
  $effect(() => {
    const fresh = events.slice(announced).slice(-MOST_LINES);
    const lines = fresh.flatMap((event) => ui.describe(event, session.names) ?? []);
    text = events.length < announced ? 'Undone.' : lines.join(' ');
    announced = events.length;
  });
</script>

<p class="sr-only" aria-live="polite" data-announcer>{text}</p>

<style>
  p {
    top: 0;
  }
</style>
