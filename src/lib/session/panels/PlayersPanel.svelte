<script lang="ts">
  import Icon from '../../components/controls/Icon.svelte';
  import Modal from '../../components/controls/Modal.svelte';
  import SeatTokens from '../../components/players/SeatTokens.svelte';
  import type { Seat } from '../../engine/game';
  import type { GameUi } from '../../game-kit/game-ui';
  import type { CatalogEntry } from '../../games/catalog';
  import { t } from '../../language/messages.svelte';
  import { levelOf } from '../../engine/people';
  import { toldApart } from '../../players/told-apart';
  import { presenceOf } from '../../runner/absences';
  import { seatedCount } from '../../runner/match';
  import { lateGuestRefusal } from '../../runner/seats';
  import { seatsGuests } from '../../storage/hosted-game';
  import type { Session } from '../session.svelte';
  import Option from './Option.svelte';
  import SeatPanel from './SeatPanel.svelte';

  const {
    session,
    ui,
    entry,
    onclose,
  }: { session: Session; ui: GameUi; entry: CatalogEntry; onclose(): void } = $props();
  const { match } = $derived(session);
  const { computers, absences } = $derived(match.module.director);
  const refusal = $derived(lateGuestRefusal(match, entry.seats.max));
  const isRoundLeft = $derived(lateGuestRefusal(match, Infinity) === null);
  const adding = $derived(
    match.module.director.lateGuests?.joinAtOnce ? 'add-player' : 'add-guest',
  );

  /** One past the last seat stands for a late guest. */
  let opened: Seat | null = $state(null);

  function statusOf(seat: Seat): string {
    const { computer, leavers, master } = match.players[seat];
    if (seat >= seatedCount(match))
      return t(isRoundLeft ? 'players.waiting' : 'players.add-guest.too-late');
    const presence = presenceOf(match, seat);
    if (presence === 'returning') return t('players.waiting');
    if (presence !== 'here') return t(`presence.${presence}`);
    if (!computer) return master ? t('master.name') : '';
    const level = levelOf(match.players[seat]);
    return leavers ? t('players.has-left', { level }) : t('players.computer', { level });
  }
</script>

{#if opened === null}
  <Modal title={t('players.panel')} {onclose}>
    <p class="muted">
      {t(computers ? 'players.offer' : absences ? 'presence.offer' : 'players.offer-edit')}
    </p>
    {#if ui.Lineup}
      <ui.Lineup
        snapshot={session.snapshot}
        names={session.names}
        enqueue={session.enqueue}
        onedit={(seat) => (opened = seat)}
      />
    {:else}
      <ul class="seats">
        {#each toldApart(match.players) as player, seat (seat)}
          <li>
            <button class="button" onclick={() => (opened = seat)}>
              <SeatTokens {player} {seat} />
              <span class="grow">
                <bdi class="clip">{player.name}</bdi><small>{statusOf(seat)}</small>
              </span>
              <Icon name="next" />
            </button>
          </li>
        {/each}
      </ul>{/if}
    {#if !computers && seatsGuests(match)}<p class="muted">{t('players.guest-list')}</p>{/if}
    {#if refusal !== 'never'}
      <Option
        label={t(`players.${adding}`)}
        text={refusal ? t(`players.add-guest.${refusal}`) : t(`players.${adding}.text`)}
        disabled={refusal !== null}
        onclick={() => (opened = match.players.length)}
      />
    {/if}
  </Modal>
{:else}
  <SeatPanel {session} seat={opened} onback={() => (opened = null)} {onclose} />
{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
    gap: 6px;
  }

  li button {
    width: 100%;
    height: 100%;
    padding: var(--s1) var(--s2);
    text-align: start;
  }

  bdi,
  small {
    display: block;
    line-height: 1.25;
  }

  small {
    font-weight: 400;
  }
</style>
