<script lang="ts">
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { nameKey } from '../../../players/names';
  import type { Scoresheet } from '../rules';
  import { type Choices, choicesFor } from '../setup';
  import TitleField from './TitleField.svelte';

  const MOST_TITLES = { atFirst: 3, withPlayers: 6 };

  const { players, choices, titles = [], onchoose }: SetupProps<Scoresheet, Choices> = $props();

  const most = $derived(players.length > 0 ? MOST_TITLES.withPlayers : MOST_TITLES.atFirst);
  const key = $derived(nameKey(choices.title));
  // What is typed brings older titles forward.
  const offered = $derived.by(() => {
    const isKnown = titles.some(({ title }) => nameKey(title) === key);
    const fits = titles.filter(({ title }) => nameKey(title).includes(key));
    const isHidden = !fits.every((one) => titles.indexOf(one) < most);
    return (isHidden || !isKnown ? [...new Set([...fits, ...titles])] : titles).slice(0, most);
  });
</script>

<div class="stack">
  <TitleField title={choices.title} onchange={(title) => onchoose({ title })} />
  {#if offered.length > 0}
    <div class="row" role="group" aria-label={t('scoresheet.setup.titles')}>
      {#each offered as { title, rules } (title)}
        <button
          class="button"
          aria-pressed={nameKey(title) === key}
          onclick={() => onchoose({ title, ...choicesFor(rules) })}
        >
          <bdi class="clip">{title}</bdi>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .stack {
    gap: var(--s2);
  }

  button {
    max-width: 100%;
    font-size: var(--text-s);
  }
</style>
