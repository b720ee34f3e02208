<script lang="ts">
  import { t } from '$lib/language/messages.svelte';
  import { type Pace, roundedLength } from '$lib/runner/pace';

  /** What Start will begin: the way to play, and how long it takes. */
  const { way, pace, hasHandOffs }: { way?: string; pace: Pace | null; hasHandOffs: boolean } =
    $props();
</script>

{#if way || pace}
  <div class="muted">
    {#if way}<p class="way display">{way}</p>{/if}
    {#if pace}
      {const { kind, amount } = $derived(roundedLength(pace.minutes))}
      <p>
        <b>{t(`setup.length.${kind}`, { amount })}</b>{#if hasHandOffs}<br />{t('setup.hand-offs', {
            count: pace.handOffs,
          })}{/if}
      </p>
    {/if}
  </div>
{/if}

<style>
  div.muted.muted {
    flex: 0 1 auto;
    order: -1;
    padding-inline-end: var(--s2);
    line-height: 1.2;
  }

  .way {
    color: var(--accent);
    font-size: var(--text-m);
    line-height: 1.15;
  }
</style>
