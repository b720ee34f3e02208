<script lang="ts">
  import { untrack } from 'svelte';
  import Modal from '../../../components/controls/Modal.svelte';
  import PlayerPicker from '../../../components/players/PlayerPicker.svelte';
  import type { Player } from '../../../engine/game';
  import { formatScore, listSeats } from '../../../language/format';
  import { t } from '../../../language/messages.svelte';
  import type { Move } from '../rules';
  import { type Cell, leaders, type Sheet, totals } from '../sheet';
  import type { Gap } from './gaps';

  /** What must be settled before a result: gaps in the sheet, then a tie. */
  interface Props {
    sheet: Sheet;
    gaps: Gap[];
    players: Player[];
    names: string[];
    onpick(cell: Cell): void;
    onfinish(move: Move): void;
    onplayon(): void;
    onclose(): void;
  }

  const { sheet, gaps, players, names, onpick, onfinish, onplayon, onclose }: Props = $props();
  const tied = $derived(leaders(sheet));
  let isTie = $state(untrack(() => gaps.length === 0));

  function accept(): void {
    if (tied.length > 1) isTie = true;
    else onfinish({ type: 'finish' });
  }
</script>

{#if isTie}
  <Modal title={t('scoresheet.tie.title')} {onclose}>
    <p>
      {t('scoresheet.tie.text', {
        names: listSeats(tied, names),
        score: formatScore(totals(sheet)[tied[0]]),
      })}
    </p>
    <PlayerPicker
      label={t('scoresheet.tie.winner')}
      {players}
      seats={tied}
      onpick={(player) => onfinish({ type: 'tiebreak', player })}
    />
    <div class="row">
      <button class="button" onclick={onplayon}>{t('scoresheet.goal.play-on')}</button>
      <button class="button primary" onclick={() => onfinish({ type: 'finish' })}>
        {t('scoresheet.tie.share')}
      </button>
    </div>
  </Modal>
{:else}
  <Modal title={t('scoresheet.gaps.title')} {onclose}>
    <ul class="stack">
      {#each gaps as { text } (text)}<li>{text}</li>{/each}
    </ul>
    <div class="row">
      <button class="button" onclick={accept}>{t('scoresheet.gaps.accept')}</button>
      <button class="button primary" onclick={() => onpick(gaps[0].first)}>
        {t('scoresheet.gaps.fill')}
      </button>
    </div>
  </Modal>
{/if}

<style>
  ul {
    gap: var(--s2);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  button {
    flex: 1 1 auto;
  }
</style>
