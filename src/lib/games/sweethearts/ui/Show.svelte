<script lang="ts">
  import type { ShowProps } from '../../../play/game-ui';
  import type { Sweethearts } from '../types';
  import Scrap from './Scrap.svelte';
  import { describeDeclaration, loves } from './words';

  const { moment, names, seat, about, act }: ShowProps<Sweethearts> = $props();
  const { view } = $derived(moment);
  const sweetheart = $derived(view.sweethearts[seat]);
  const declaration = $derived(view.phase === 'declare' ? view.declarations.at(0) : undefined);
</script>

{#if about === null}
  <Scrap>
    {#if sweetheart === null}No sweetheart yet{:else}♥ {names[sweetheart]}<small>
        is your sweetheart
      </small>{/if}
  </Scrap>
  {#if view.phase === 'number' && view.picks[seat] !== null}<p>
      Your number is {view.picks[seat]}.
    </p>{/if}
  {#if declaration}<p>Your choice: {describeDeclaration(declaration, names)}</p>{/if}
{/if}

{#each view.rumors as { author, holder, words, initials }, rumor (rumor)}
  {#if words && (about === null || about === rumor)}
    <Scrap>
      {loves(words, names)}<small>
        Rumor {rumor + 1}, by {author === seat ? 'you' : names[author]}
      </small>
    </Scrap>
  {:else if about === null && holder === seat && !initials.includes(seat)}
    <button class="button" onclick={() => act({ moves: [{ type: 'read', player: seat, rumor }] })}>
      <span>
        Read rumor {rumor + 1}, by {names[author]}<small>
          Your initials pay the author if it’s true.
        </small>
      </span>
    </button>
  {/if}
{/each}

<style>
  p {
    text-align: center;
  }

  button {
    width: min(100%, 26rem);
    margin: 0 auto;
    padding: var(--s2);
  }

  button small {
    display: block;
    font-weight: 400;
  }
</style>
