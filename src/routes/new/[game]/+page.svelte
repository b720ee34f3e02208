<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import type { PageProps } from './$types';
  import NewGame from './NewGame.svelte';

  const { data }: PageProps = $props();
</script>

{#key data}
  {#if page.state.isLesson}
    {#await import('$lib/session/host/Lesson.svelte') then { default: Lesson }}
      <Lesson
        entry={data.entry}
        module={data.module}
        ui={data.ui}
        ondone={() => goto(page.url, { replaceState: true })}
      />
    {/await}
  {:else}
    <NewGame {...data} />
  {/if}
{/key}
