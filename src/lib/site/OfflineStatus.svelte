<script lang="ts">
  import { offline } from '../device/offline.svelte';

  const TEXT: Record<typeof offline.status, string> = {
    checking: '\u00a0',
    preparing: 'Saving for offline play…',
    ready: 'Ready offline',
    insecure: 'Offline use needs HTTPS. You can play while connected.',
    failed: 'Not saved for offline play. Reload while connected to try again.',
  };
</script>

<p class={['muted', { ready: offline.status === 'ready' }]} role="status">{TEXT[offline.status]}</p>

<style>
  .ready {
    color: var(--good);
    font-weight: 600;
  }

  .ready::before {
    content: '✓ ';
  }
</style>
