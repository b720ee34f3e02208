<script lang="ts">
  import Ask from '../../table/Ask.svelte';
  import Token from '../../table/Token.svelte';
  import type { GameUi, HandOff } from '../game-ui';
  import { momentOf } from '../match';
  import type { Session } from '../session.svelte';
  import Hint from './Hint.svelte';

  const { session, ui, handOff }: { session: Session; ui: GameUi; handOff: HandOff } = $props();
  const { seat } = $derived(handOff);
  const shared = $derived({ moment: momentOf(session.match, seat), names: session.names, seat });
  const player = $derived(session.match.players[seat]);
</script>

<div class="secret">
  <div class="whose">
    <Token {player} {seat} />
    <p class="grow clip muted">Only for <bdi>{player.name}</bdi></p>
    {#if !session.isSolo}<button class="button quiet" onclick={session.cover}>Hide</button>{/if}
  </div>
  <Hint />
  {#if handOff.kind === 'secret' && ui.secrets?.Choose}
    <ui.secrets.Choose {...shared} act={session.act} />
  {:else if ui.secrets}
    <Ask
      title={handOff.kind === 'peek' ? 'Your secrets' : 'Remember this'}
      confirm="Done"
      onconfirm={session.finishLooking}
    >
      <ui.secrets.Show
        {...shared}
        about={handOff.kind === 'show' ? handOff.about : null}
        act={session.actInPrivate}
      />
    </Ask>
  {/if}
</div>

<style>
  .secret {
    --token: 26px;
    display: flex;
    flex-direction: column;
    width: min(100% - 2 * var(--s2), 50rem);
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

  .whose {
    display: flex;
    flex: none;
    gap: var(--s2);
    align-items: center;
    min-height: max(var(--target), 7cqh);
  }
</style>
