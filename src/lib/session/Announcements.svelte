<script lang="ts">
  import { sentences } from '../language/format';
  import { t } from '../language/messages.svelte';
  import { announcements, markAnnounced } from '../runner/announcements';
  import { describeNote } from './notes';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();
  const lines = $derived(
    announcements(session.match).map((note) => describeNote(note, session.match)),
  );
</script>

<div role="status">
  {#if lines.length > 0}
    <div class="announcement">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <p class="grow" tabindex="0">{sentences([...new Set(lines)])}</p>
      <!-- Someone alone with the device cannot put it away. -->
      {#if !session.covers.handOff}
        <button class="button" onclick={() => session.live.change(markAnnounced)}>
          {t('notice.ok')}
        </button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .announcement {
    display: flex;
    gap: var(--s2);
    align-items: center;
    margin: 0 var(--s2) var(--s2);
    padding: var(--s1);
    padding-inline-start: var(--s3);
    border: 2px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: max(var(--text-s), 2.4cqmin);
    font-weight: 600;
    line-height: 1.25;
  }

  p {
    max-height: 5em;
    overflow: auto;
  }
</style>
