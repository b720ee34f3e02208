<script lang="ts">
  import { page } from '$app/state';
  import { findGame, type CatalogEntry } from '$lib/games/catalog';
  import type { GameUi } from '$lib/play/game-ui';
  import { Keeper, type NotOpened } from '$lib/play/keeper';
  import { loadUi } from '$lib/play/load-ui';
  import { Session } from '$lib/play/session.svelte';
  import Game from '$lib/play/ui/Game.svelte';
  import NoGame from './NoGame.svelte';

  const id = $derived(page.url.searchParams.get('id') ?? '');

  async function open(
    gameId: string,
  ): Promise<{ session: Session; ui: GameUi; entry: CatalogEntry } | NotOpened> {
    const kept = await Keeper.open(gameId);
    if ('problem' in kept) return kept;
    const entry = findGame(kept.match.game)!;
    return {
      session: new Session(kept.match, kept.keeper),
      ui: await loadUi(entry.id),
      entry,
    };
  }
</script>

{#key id}
  {#await open(id) then opened}
    {#if 'problem' in opened}<NoGame {id} why={opened} />{:else}<Game {...opened} />{/if}
  {:catch}
    <NoGame {id} why={{ problem: 'unloaded' }} />
  {/await}
{/key}
