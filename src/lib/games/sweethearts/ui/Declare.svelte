<script lang="ts">
  import Icon from '../../../components/controls/Icon.svelte';
  import PlayerPicker from '../../../components/players/PlayerPicker.svelte';
  import type { Seat } from '../../../engine/game';
  import type { SceneProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { declarationRefusal, isDancing, others, scrapsLeft } from '../legal';
  import type { Declaration, Sweethearts } from '../types';
  import OpenNotes from './gym/OpenNotes.svelte';

  interface Props extends SceneProps<Sweethearts> {
    seat: Seat;
    /** Leave out at the open table, where a tap acts at once, and partners and notes are tapped on the board. */
    selected?: Declaration | null;
    /** True while a note is to be picked, in place of an action. */
    isGossiping?: boolean;
    onpick(move: Declaration): void;
  }

  let {
    snapshot,
    names,
    seat: player,
    selected,
    isGossiping = $bindable(false),
    onpick,
  }: Props = $props();
  const { view, players } = $derived(snapshot);
  const scraps = $derived(scrapsLeft(view, player));
  const readable = $derived(
    [...view.rumors.entries()].filter(([, { author }]) => author !== player),
  );
  const unread = $derived(readable.filter(([, { initials }]) => !initials.includes(player)).length);
  const gossipOffer = $derived.by(() => {
    if (selected?.type === 'gossip')
      return t('sweethearts.note.by', { author: names[view.rumors[selected.rumor].author] });
    if (unread > 0) return t('sweethearts.act.gossip.unread', { count: unread });
    return readable.length > 0
      ? t('sweethearts.act.gossip.all-read')
      : t('sweethearts.act.gossip.none');
  });
  const maySitOut = $derived(!declarationRefusal(view, { type: 'sit-out', player }));
  const pressed = (isChosen: boolean): boolean | undefined =>
    selected === undefined ? undefined : isChosen;

  function gossip(): void {
    // One new note leaves nothing to choose.
    if (readable.length === 1 && unread === 1)
      onpick({ type: 'gossip', player, rumor: readable[0][0] });
    else isGossiping = true;
  }

  function pickNote(rumor: number): void {
    isGossiping = false;
    onpick({ type: 'gossip', player, rumor });
  }
</script>

{#if isGossiping}
  <button class="button quiet" onclick={() => (isGossiping = false)}>
    <Icon name="back" />{t('sweethearts.act.back')}
  </button>
  {#if selected !== undefined}
    <div class="notes">
      <OpenNotes {snapshot} {names} open={readable.map(([rumor]) => rumor)} onnote={pickNote} />
    </div>
  {/if}
{:else}
  <div class="others">
    <button
      class="button"
      disabled={scraps === 0}
      aria-pressed={pressed(selected?.type === 'rumor')}
      onclick={() => onpick({ type: 'rumor', player })}
    >
      <span>
        {t('sweethearts.act.rumor')}
        <small>
          {t('sweethearts.act.scraps', { count: scraps })}
        </small>
      </span>
    </button>
    <button
      class="button"
      disabled={readable.length === 0}
      aria-pressed={pressed(selected?.type === 'gossip')}
      onclick={gossip}
    >
      <span>
        {t('sweethearts.act.gossip')}
        <small>
          {gossipOffer}
        </small>
      </span>
    </button>
  </div>
  {#if maySitOut}
    <button
      class="button"
      aria-pressed={pressed(selected?.type === 'sit-out')}
      onclick={() => onpick({ type: 'sit-out', player })}
    >
      <span>{t('sweethearts.act.sit-out')} <small>{t('sweethearts.act.sit-out.why')}</small></span>
    </button>
  {:else if selected !== undefined}
    <p class="muted" aria-hidden="true">{t('sweethearts.act.or-dance')}</p>
    <div class="picker">
      <PlayerPicker
        label={t('sweethearts.act.dance')}
        {players}
        seats={others(view, player)}
        selected={selected?.type === 'dance' ? selected.partner : null}
        whyNot={(seat) => (isDancing(view, seat) ? t('sweethearts.act.dancing') : null)}
        onpick={(partner) => onpick({ type: 'dance', player, partner })}
      />
    </div>
  {/if}
{/if}

<style>
  .others {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: 6px;
  }

  .picker {
    --picker-share: 17cqh;
  }

  button:not(.quiet) {
    min-height: min(var(--key, 48px), 76px);
    font-size: max(var(--text-m), 2.6cqmin);
  }

  .others button {
    padding: 2px;
  }

  /* There is no board behind a cover, so the notes lie on the page. */
  .notes > :global([role='group']) {
    position: static;
    background: none;
  }

  small {
    display: block;
    font-size: max(var(--text-xs), 0.8em);
    font-weight: 400;
  }

  p {
    margin: -3px var(--s1) -5px;
  }
</style>
