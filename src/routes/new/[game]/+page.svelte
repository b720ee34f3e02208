<script lang="ts">
  import type { PageProps } from './$types';
  import NewGame from './NewGame.svelte';

  const { data }: PageProps = $props();
</script>

{#key data}<NewGame {...data} />{/key}
