<script lang="ts">
  import Icon from '$lib/components/controls/Icon.svelte';
  import Character from '$lib/components/players/Character.svelte';
  import { link } from '$lib/device/links';
  import { championsOf, type Evening, type EveningStanding } from '$lib/players/evenings';
  import { describeLead, eveningTitle } from '$lib/shell/evening-words';

  /** An evening of practice has no standings, and any other's come just after the list. */
  const { evening, standings = [] }: { evening: Evening; standings?: EveningStanding[] } = $props();
</script>

{#if standings.length > 0}
  <a class="heading" href={link(`evening/?id=${encodeURIComponent(evening.id)}`)}>
    <div class="grow">
      <h3>{eveningTitle(evening)}</h3>
      <p>{describeLead(standings, evening.hasEnded)}</p>
    </div>
    {#each championsOf(standings).slice(0, 3) as player (player.key)}
      <Character {player} pose="cheer" />
    {/each}
    <Icon name="next" />
  </a>
{:else}
  <div class="heading"><h3 class="grow">{eveningTitle(evening)}</h3></div>
{/if}

<style>
  .heading {
    --figure: 46px;
    display: flex;
    gap: var(--s1);
    align-items: center;
    min-height: 3rem;
    color: inherit;
    text-decoration: none;
  }

  h3 {
    font-size: 1.125rem;
  }

  p {
    color: var(--accent);
    font-weight: 600;
  }
</style>
