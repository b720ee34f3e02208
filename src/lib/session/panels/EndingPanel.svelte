<script lang="ts">
  import { goto } from '$app/navigation';
  import { link } from '../../device/links';
  import type { GameUi } from '../../game-kit/game-ui';
  import { namesInSentences } from '../../game-kit/names';
  import { listSeats } from '../../language/format';
  import { t } from '../../language/messages.svelte';
  import {
    canEndEarly,
    canFinishNow,
    isRoundPlayed,
    isTooEarlyToEnd,
    makeLastRound,
    playOn,
    roundInPlay,
    waitingGuests,
  } from '../../runner/early-end';
  import { deleteGame } from '../../storage/games';
  import { problemOf } from '../../storage/problems';
  import { unsaved } from '../../storage/unsaved';
  import type { Change } from '../live-match.svelte';
  import type { Session } from '../session.svelte';
  import Option from './Option.svelte';

  const { session, ui, onclose }: { session: Session; ui: GameUi; onclose(): void } = $props();
  const { match } = $derived(session);
  let failure: { error: unknown } | null = $state.raw(null);

  function choose(change: Change): void {
    void session.rearrange(change);
    onclose();
  }

  function finish(): void {
    void session.finishNow();
    onclose();
  }

  async function drop(): Promise<void> {
    const { id } = session.record;
    // With no storage there is nothing on disk to delete.
    const wasInMemory = unsaved.delete(id);
    await deleteGame(id).catch((error: unknown) => wasInMemory || (failure = { error }));
    if (!failure) await goto(link(), { replaceState: true });
  }
</script>

{#if isTooEarlyToEnd(match)}
  <p>{t('ending.too-early')}</p>
  <Option label={t('ending.drop')} text={t('ending.drop.text')} onclick={drop} />
  {#if failure}<p class="problem" role="alert">{t(`storage.${problemOf(failure.error)}`)}</p>{/if}
{:else if canEndEarly(match)}
  <p class="muted">{t('ending.text')}</p>
  {#if match.module.placing?.isUnplayed && (roundInPlay(match) ?? 1) <= 1}
    <p class="muted">{t('ending.first-round')}</p>
  {/if}
  {#if waitingGuests(match).length > 0}
    {const names = $derived(namesInSentences(match.players))}
    <p>{t('ending.guests-left-out', { names: listSeats(waitingGuests(match), names) })}</p>
  {/if}
  {#if match.progress.lastRound === undefined}
    <Option
      label={t('ending.last-round')}
      text={t(isRoundPlayed(match) ? 'ending.last-round.played' : 'ending.last-round.text', {
        round: roundInPlay(match) ?? 1,
      })}
      onclick={() => choose(makeLastRound)}
    />
  {:else}
    <Option
      label={t('ending.play-on')}
      text={t('ending.play-on.text', { round: match.progress.lastRound })}
      onclick={() => choose(playOn)}
    />
  {/if}
  <Option
    label={t('ending.now')}
    text={canFinishNow(match)
      ? (ui.describeEarlyEnd?.(session.table) ?? '')
      : t('ending.round-first')}
    disabled={!canFinishNow(match)}
    onclick={finish}
  />
{:else if session.snapshot.waiting.kind === 'secret'}
  <p>{t('ending.wait', { name: session.names[session.snapshot.waiting.seats[0]] })}</p>
{:else}
  <p>{t('ending.under-way')}</p>
{/if}
