<script lang="ts">
  import type { GameUi } from '../../game-kit/game-ui';
  import { isolate } from '../../language/bidi';
  import { t } from '../../language/messages.svelte';
  import { notesSinceLastTurn, showsNewSeat, wasOpened } from '../../runner/hand-offs';
  import type { HandOff } from '../../runner/match';
  import { pinStep } from '../../runner/pins';
  import type { Session } from '../session.svelte';
  import { holderOf } from './holder';

  /** What a cover is for, and what has happened behind it. Two guests each get it in their language. */
  const { session, ui, handOff }: { session: Session; ui: GameUi; handOff: HandOff } = $props();
  const { kind, seat } = $derived(handOff);
  const { match, snapshot } = $derived(session);
  const isNewSeat = $derived(showsNewSeat(match, handOff));

  const purpose = $derived.by(() => {
    if (isNewSeat) return t('cover.new-seat');
    if (handOff.kind === 'show') return ui.secrets?.purpose(snapshot, 'show', handOff.about) ?? '';
    if (kind === 'secret') return ui.secrets?.purpose(snapshot, kind) ?? '';
    if (pinStep(match, handOff) !== 'closed') return t('cover.peek');
    const { player, who } = holderOf(match, seat);
    return t('cover.no-pin', { name: isolate(player.name), who });
  });

  const warnings = $derived.by(() => {
    const notes = notesSinceLastTurn(match, seat);
    const looks = notes.filter((note) => note === 'looked').length;
    return [
      ...(wasOpened(match, handOff) ? [t('cover.was-opened')] : []),
      ...(notes.includes('took-back') ? [t('cover.was-taken-back')] : []),
      ...(notes.includes('took-seat') && !isNewSeat ? [t('cover.was-taken')] : []),
      ...(notes.includes('pin-reset') && !isNewSeat ? [t('cover.was-reset')] : []),
      ...(looks > 0 ? [t('cover.was-looked-at', { looks })] : []),
    ];
  });
</script>

<p>{purpose}</p>
{#if warnings.length > 0}
  <p class="warning">
    {#each warnings as warning (warning)}<b>{warning}</b>
    {/each}{t('cover.not-you')}
  </p>
{/if}

<style>
  .warning {
    padding: var(--s1) var(--s2);
    border: 1px solid var(--accent);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: max(var(--text-s), 2.2cqmin);
  }

  b {
    display: block;
  }
</style>
