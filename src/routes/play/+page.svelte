<script lang="ts">
  import Game from '$lib/session/Game.svelte';
  import type { PageProps } from './$types';
  import NoGame from './NoGame.svelte';

  const { data }: PageProps = $props();
</script>

{#key data}
  {#if 'problem' in data.game}<NoGame id={data.id} why={data.game} />{:else}<Game
      {...data.game}
    />{/if}
{/key}
