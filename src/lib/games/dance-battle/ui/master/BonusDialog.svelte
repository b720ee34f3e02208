<script lang="ts">
  import Icon from '../../../../components/controls/Icon.svelte';
  import Modal from '../../../../components/controls/Modal.svelte';
  import Token from '../../../../components/players/Token.svelte';
  import type { Seat } from '../../../../engine/game';
  import type { Play } from '../../../../game-kit/game-ui';
  import { signed } from '../../../../language/format';
  import { t } from '../../../../language/messages.svelte';
  import { BONUS, type DanceBattle, type MoveOf } from '../../types';

  const { play, onclose }: { play: Play<DanceBattle>; onclose(): void } = $props();
  const wanted: Partial<Record<Seat, number>> = $state({});
  let isApplied = false;

  const rows = $derived(
    play.snapshot.view.couples.flatMap(({ bonus: old, dmb, outInRound }, seat) => {
      const bonus = wanted[seat] ?? old;
      return outInRound === null ? { seat, bonus, dmb: dmb - old + bonus, was: dmb } : [];
    }),
  );
  const moves = $derived(
    rows
      .filter(({ dmb, was }) => dmb !== was)
      .map(({ seat, bonus }): MoveOf<'bonus'> => ({ type: 'bonus', player: seat, bonus })),
  );

  function apply(): void {
    if (isApplied) return;
    isApplied = true;
    void play.enqueue({ moves });
    onclose();
  }
</script>

<Modal title={t('dance-battle.bonus.open')} {onclose}>
  <p class="muted">{t('dance-battle.bonus.text')}</p>
  <div>
    {#each rows as { seat, bonus, dmb, was } (seat)}
      {const player = $derived(play.snapshot.players[seat])}
      {const label = $derived(t('dance-battle.bonus.of', { name: play.names[seat] }))}
      <div class={['couple', { changed: dmb !== was }]} role="group" aria-label={label}>
        <Token {player} {seat} />
        <span class="words">
          <bdi>{player.name}</bdi>
          <small aria-live="polite">
            {dmb === was
              ? t('dance-battle.bonus.dmb', { dmb: signed(dmb) })
              : t('dance-battle.bonus.changed', { dmb: signed(dmb), was: signed(was) })}
          </small>
        </span>
        <button
          class="button icon"
          aria-label={t('stepper.less', { label })}
          disabled={bonus <= BONUS.min}
          onclick={() => (wanted[seat] = bonus - 1)}
        >
          <Icon name="minus" />
        </button>
        <output class="display">{signed(bonus)}</output>
        <button
          class="button icon"
          aria-label={t('stepper.more', { label })}
          disabled={bonus >= BONUS.max}
          onclick={() => (wanted[seat] = bonus + 1)}
        >
          <Icon name="plus" />
        </button>
      </div>
    {/each}
  </div>
  <div class="foot">
    <button class="button primary" disabled={moves.length === 0} onclick={apply}>
      {t('dance-battle.bonus.save')}
    </button>
  </div>
</Modal>

<style>
  .couple {
    --token: 28px;
    display: flex;
    gap: 2px;
    align-items: center;
    padding-block: 6px;
    border-top: 1px solid var(--line);
  }

  .words {
    display: grid;
    flex: 1;
    justify-items: start;
    min-width: 0;
    margin-inline: 6px 2px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  bdi {
    font-size: var(--text-s);
    font-weight: 600;
  }

  small {
    color: var(--muted);
    font-size: var(--text-xs);
  }

  output {
    min-width: 2em;
    text-align: center;
  }

  .changed :is(small, output) {
    color: var(--accent);
    font-weight: 700;
  }

  /* It stays under the thumb, however many couples there are. */
  .foot {
    position: sticky;
    bottom: calc(-1 * var(--s4));
    display: grid;
    margin-block: calc(-1 * var(--s2)) calc(-1 * var(--s4));
    padding-block: var(--s2) var(--s4);
    background: var(--surface);
  }
</style>
