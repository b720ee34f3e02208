<script lang="ts">
  import { untrack } from 'svelte';
  import { ownNames } from 'virtual:messages/languages';
  import SeatTokens from '../../components/players/SeatTokens.svelte';
  import type { GameTypes, Seat } from '../../engine/game';
  import Ask from '../../game-kit/Ask.svelte';
  import type { GameUi, SecretProps } from '../../game-kit/game-ui';
  import Hint from '../../game-kit/Hint.svelte';
  import { t } from '../../language/messages.svelte';
  import Rich from '../../language/Rich.svelte';
  import { seatsHeldWith } from '../../engine/people';
  import { seatsToChooseFor, secretDraftOf } from '../../runner/hand-offs';
  import { type HandOff, snapshotFor } from '../../runner/match';
  import { hasSecrets } from '../../runner/pins';
  import { namesInSentences } from '../../game-kit/names';
  import type { Session } from '../session.svelte';
  import { holderOf } from './holder';

  interface Props {
    session: Session;
    ui: GameUi;
    handOff: HandOff;
    /** The other partner's, which `onswitch` changes to. */
    otherLanguage?: string;
    onswitch(): void;
  }

  const { session, ui, handOff, otherLanguage, onswitch }: Props = $props();
  const { seat } = $derived(handOff);
  const sharedWith = (viewer: Seat): Omit<SecretProps<GameTypes>, 'submit'> => ({
    snapshot: snapshotFor(session.match, viewer),
    names: namesInSentences(session.snapshot.players),
    seat: viewer,
  });
  const shared = $derived(sharedWith(seat));
  const about = $derived(handOff.kind === 'show' ? handOff.about : null);
  const { player, who } = $derived(holderOf(session.match, seat));
  const shownSeats = $derived.by(() => {
    const { match } = session;
    const secretive = seatsHeldWith(match.players, seat).filter((one) => hasSecrets(match, one));
    return about === null && secretive.length > 0 ? secretive : [seat];
  });

  // A pick shows at once. It is saved behind the scenes, for when the cover comes down.
  let draft = $state.raw(untrack(() => secretDraftOf(session.match, seat)));

  function keepDraft(next: unknown): void {
    draft = next;
    void session.keepSecretDraft(seat, next);
  }
</script>

<div class="secret">
  <div class="whose">
    <SeatTokens {player} {seat} />
    <p class="grow clip muted"><Rich id="secret.whose" values={{ name: player.name, who }} /></p>
    {#if otherLanguage}<button class="button quiet" lang={otherLanguage} onclick={onswitch}>
        {ownNames[otherLanguage]}
      </button>{/if}
    {#if !session.isSolo}<button class="button quiet" onclick={session.covers.close}>
        {t('secret.hide')}
      </button>{/if}
  </div>
  <Hint />
  {#if handOff.kind === 'secret' && ui.secrets?.Choose}
    <ui.secrets.Choose
      {...shared}
      seats={seatsToChooseFor(session.match, seat)}
      submit={session.submit}
      {draft}
      ondraft={keepDraft}
    />
  {:else if ui.secrets}
    <Ask
      title={about === null ? t('secret.yours') : t('secret.remember')}
      confirm={t('secret.done')}
      onconfirm={session.finishLooking}
    >
      {#each shownSeats as shown (shown)}
        <ui.secrets.Show {...sharedWith(shown)} {about} submit={session.submitInPrivate} />
      {/each}
    </Ask>
  {/if}
</div>

<style>
  .secret {
    --token: 26px;
    display: flex;
    flex-direction: column;
    width: min(100% - 2 * var(--s2), 70rem);
    height: calc(100% - max(var(--s1), 1.5cqh));
    margin: 0 auto;
    padding: 0 clamp(10px, 3cqmin, 28px) clamp(10px, 3cqmin, 28px);
    overflow: auto;
    border-radius: var(--radius-l);
    background: var(--surface);
  }

  .secret > :global(:last-child) {
    min-height: 11rem;
  }

  @container (min-height: 40rem) {
    .secret {
      --key: clamp(60px, 14cqmin, 120px);
    }
  }

  .whose {
    display: flex;
    flex: none;
    gap: var(--s2);
    align-items: center;
    min-height: max(var(--target), 7cqh);
  }
</style>
