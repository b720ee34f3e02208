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
  let announced = untrack(() => events);
  let latest: Tagged[] | 'undone' = $state.raw([]);

  // Only events are read out, and events are public by contract.
  $effect(() => {
    const { at = -1 } = announced.at(-1) ?? {};
    // Counted within the last move, since an early end can take an earlier round's call away.
    const known = announced.length - announced.findLastIndex((event) => event.at < at) - 1;
    const fresh = events.slice(events.findLastIndex((event) => event.at < at) + 1);
    const added = fresh.filter((event, index) => event.at > at || index >= known);
    latest = added.length === 0 && fresh.length < known ? 'undone' : added.slice(-MOST_LINES);
    announced = events;
  });

  const text = $derived.by(() =>
    latest === 'undone'
      ? t('play.undone')
      : sentences(
          latest.map((event) => ui.describe(event, session.names, session.preferences.options)),
        ),
  );
</script>

<!-- A new element each time, so that the same roll twice is read out twice. -->
<p class="sr-only" aria-live="polite" data-announcer>
  {#key latest}<span>{text}</span>{/key}
</p>

<style>
  p {
    top: 0;
  }
</style>
