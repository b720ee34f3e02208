<script lang="ts">
  import { TUMBLE_MS } from '../../../../components/dice/die-drawing';
  import { prefersStillness } from '../../../../device/motion';
  import type { StepProps } from '../../../../game-kit/game-ui';
  import { playersAt } from '../../../../game-kit/names';
  import { t } from '../../../../language/messages.svelte';
  import { isMastered } from '../../game-master';
  import type { DanceBattle } from '../../types';
  import Ballroom from '../floor/Ballroom.svelte';
  import Celebration from './Celebration.svelte';
  import { bestHighlights } from './highlights';
  import { type Beat, highlightTableau, winnersTableau } from './tableaus';

  /** Time for the couples to take their places. */
  const READY_MS = 550;

  const { snapshot, step }: StepProps<DanceBattle> = $props();
  // The prop is read afresh on every save, which must not start the step again.
  const shown = $derived(step);
  const highlights = $derived(bestHighlights(snapshot.events));
  const highlight = $derived(highlights.at(step));

  let reached: { step: number; beat: Beat } | null = $state.raw(null);
  const beat = $derived.by(() => (reached?.step === step ? reached.beat : 'ready'));
  const tableau = $derived(
    highlight ? highlightTableau(highlight, beat) : winnersTableau(snapshot, beat),
  );

  $effect.pre(() => {
    const now = shown;
    const reach = (next: Beat): void => void (reached = { step: now, beat: next });
    if (prefersStillness()) return reach('landed');
    const timeouts = [
      setTimeout(reach, READY_MS, 'rolling'),
      setTimeout(reach, READY_MS + TUMBLE_MS, 'landed'),
    ];
    return () => timeouts.forEach(clearTimeout);
  });
</script>

<Ballroom
  {tableau}
  players={highlight ? playersAt(snapshot, highlight.dance.at) : snapshot.players}
  shields={snapshot.view.rules.shields}
  showsSums={isMastered(snapshot)}
/>
{#if highlight}
  <p class="display">{t('dance-battle.moment.ribbon', { round: highlight.round })}</p>
{:else}
  <Celebration {tableau} />
{/if}

<style>
  p {
    position: absolute;
    top: var(--s2);
    left: 50%;
    width: max-content;
    max-width: 94%;
    padding: 0.2em 1.4em;
    translate: -50% 0;
    background: var(--gold);
    color: var(--paper-ink);
    font-size: clamp(14px, 4cqmin, 24px);
    text-align: center;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
  }
</style>
