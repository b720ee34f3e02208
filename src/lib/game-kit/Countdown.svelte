<script lang="ts">
  import { formatScore } from '../language/format';
  import { t } from '../language/messages.svelte';
  import { getPacing } from './context';

  /** Shows the host's count of three, during a pause that `endsBy` one. */
  const pacing = getPacing();
</script>

<div aria-live="polite">
  {#key pacing.count}
    <p class={['display', { counting: pacing.count > 0 }]}>
      {pacing.count > 0 ? formatScore(pacing.count) : t('count.ready')}
    </p>
  {/key}
</div>

<style>
  p {
    color: var(--chalk);
    font-size: clamp(18px, var(--clearing, 30cqmin) * 0.3, 64px);
    white-space: nowrap;
  }

  .counting {
    color: var(--gold);
    font-size: clamp(44px, 26cqmin, 180px);
    line-height: 1;
    animation: beat 0.25s ease-out;
  }

  @keyframes beat {
    from {
      scale: 1.5;
    }
  }
</style>
