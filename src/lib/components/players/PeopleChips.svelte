<script lang="ts" generics="Person extends Guest & { formerNames?: string[] }">
  import type { Guest } from '../../engine/game';
  import { t } from '../../language/messages.svelte';
  import { nameKey } from '../../players/names';
  import Character from './Character.svelte';

  /** A chip for each person who matches what is being typed. */
  interface Props {
    people: Person[];
    typed?: string;
    /** How many chips there are until the rest are asked for. */
    most?: number;
    onpick(person: Person): void;
  }

  const { people, typed = '', most = 8, onpick }: Props = $props();
  let showsAll = $state(false);
  const matching = $derived(
    people.filter(({ name, formerNames = [] }) =>
      [name, ...formerNames].some((one) => nameKey(one).includes(nameKey(typed))),
    ),
  );
  const count = $derived(showsAll || matching.length <= most ? matching.length : most - 1);
</script>

{#if count > 0}
  <div class="row chips">
    <!-- The chip that asks for the rest becomes the first of them, and so keeps the focus. -->
    {#each matching.slice(0, count + 1) as person, place (place)}
      <button
        class="button"
        data-meaning={place < count ? person.name : ''}
        onclick={() => (place < count ? onpick(person) : (showsAll = true))}
      >
        {#if place < count}
          <span class="sr-only">{t('setup.seat-regular', { name: person.name })}</span>
          <Character player={person} /><bdi aria-hidden="true" class="clip">{person.name}</bdi>
        {:else}
          {t('setup.more-regulars', { count: matching.length - count })}
        {/if}
      </button>
    {/each}
  </div>
{/if}

<style>
  .chips {
    --figure: 38px;
    gap: 6px;
  }

  button {
    position: relative;
    gap: 6px;
    max-width: 100%;
    padding-block: 0;
    border-radius: 22px;
  }
</style>
