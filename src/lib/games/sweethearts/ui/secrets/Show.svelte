<script lang="ts">
  import type { ShowProps } from '../../../../game-kit/game-ui';
  import { t } from '../../../../language/messages.svelte';
  import Rich from '../../../../language/Rich.svelte';
  import type { Sweethearts } from '../../types';
  import { describeDeclaration, loves } from '../describe';
  import Scrap from './Scrap.svelte';

  const { snapshot, names, seat, about, submit }: ShowProps<Sweethearts> = $props();
  const { view } = $derived(snapshot);
  const sweetheart = $derived(view.sweethearts[seat]);
  const number = $derived(view.picks[seat]);
  const declaration = $derived(view.phase === 'declare' ? view.declarations.at(0) : undefined);
  let justRead: number | null = $state(null);
  const unfolded = $derived(about ?? justRead);

  function read(rumor: number): void {
    justRead = rumor;
    submit({ moves: [{ type: 'read', player: seat, rumor }] });
  }
</script>

{#if unfolded === null}
  <Scrap>
    {#if sweetheart === null}{t('sweethearts.secrets.none')}{:else}<Rich
        id="sweethearts.secrets.sweetheart"
        values={{ name: names[sweetheart] }}
      />{/if}
  </Scrap>
  {#if snapshot.options.blindDate && sweetheart !== null}<p>
      {t('sweethearts.blind-date.shown')}
    </p>{/if}
  {#if view.phase === 'number' && number !== null}<p>
      {t('sweethearts.secrets.number', { number })}
    </p>{/if}
  {#if declaration}<p>
      {t('sweethearts.secrets.choice', { choice: describeDeclaration(declaration, names) })}
    </p>{/if}
{/if}

{#each view.rumors as { author, holder, words, initials }, rumor (rumor)}
  {#if words && (unfolded === null || unfolded === rumor)}
    <Scrap fillsScreen={unfolded === rumor}>
      {loves(words, names)}<small>
        {author === seat
          ? t('sweethearts.note.by-you')
          : t('sweethearts.note.by', { author: names[author] })}
      </small>
    </Scrap>
  {:else if about === null && holder === seat && !initials.includes(seat)}
    <button class="button" onclick={() => read(rumor)}>
      <span>
        {t('sweethearts.secrets.read', { author: names[author] })}<small>
          {t('sweethearts.secrets.read.cost')}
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
