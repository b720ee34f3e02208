<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { nameKey } from '../../../players/names';
  import { parsePoints } from '../points';
  import type { Scoresheet } from '../rules';
  import { type Choices, choicesFor, endingOf, ENDINGS } from '../setup';
  import { MAX_ROUNDS } from '../sheet';
  import TitleField from './TitleField.svelte';

  const MOST_TITLES = 6;

  const { choices, titles = [], onchoose }: SetupProps<Scoresheet, Choices> = $props();
  const id = $props.id();

  const goals = $derived([
    { value: false, label: t('scoresheet.setup.highest') },
    { value: true, label: t('scoresheet.setup.lowest') },
  ]);

  const key = $derived(nameKey(choices.title));
  // What is typed brings older titles forward.
  const offered = $derived.by(() => {
    const isKnown = titles.some(({ title }) => nameKey(title) === key);
    const fits = titles.filter(({ title }) => nameKey(title).includes(key));
    const isHidden = !fits.every((one) => titles.indexOf(one) < MOST_TITLES);
    return (isHidden || !isKnown ? [...new Set([...fits, ...titles])] : titles).slice(
      0,
      MOST_TITLES,
    );
  });

  const problem = $derived.by(() => {
    if (endingOf(choices)) return '';
    if (choices.ending === 'rounds') return t('scoresheet.setup.bad-rounds', { most: MAX_ROUNDS });
    const parsed = parsePoints(choices.target);
    return 'problem' in parsed
      ? t(`scoresheet.problem.${parsed.problem}`, { typed: choices.target.trim() })
      : t('scoresheet.setup.bad-target');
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
<Choice
  label={t('scoresheet.setup.goal')}
  options={goals}
  value={choices.lowestWins}
  onchange={(lowestWins) => onchoose({ lowestWins })}
/>
<div class="stack">
  <Choice
    label={t('scoresheet.setup.ending')}
    options={ENDINGS.map((value) => ({ value, label: t(`scoresheet.setup.ending.${value}`) }))}
    value={choices.ending}
    onchange={(ending) => onchoose({ ending })}
  />
  {#if choices.ending !== 'open'}
    {const part = $derived(choices.ending)}
    <label class="row">
      <b>{t(`scoresheet.setup.${part}`)}</b>
      <input
        class="field"
        inputmode={part === 'rounds' ? 'numeric' : 'decimal'}
        autocomplete="off"
        aria-invalid={problem !== ''}
        aria-describedby={id}
        value={choices[part]}
        oninput={({ currentTarget }) => onchoose({ [part]: currentTarget.value })}
      />
    </label>
    {#if problem}<p {id} class="problem" role="alert" tabindex="-1">{problem}</p>{/if}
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

  b {
    flex: 1 1 auto;
    font-weight: 600;
  }

  input {
    width: 7rem;
    text-align: center;
  }
</style>
