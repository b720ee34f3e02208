<script lang="ts">
  import Choice from '../../../components/controls/Choice.svelte';
  import type { SetupProps } from '../../../game-kit/game-ui';
  import { t } from '../../../language/messages.svelte';
  import { parsePoints } from '../points';
  import type { Scoresheet } from '../rules';
  import { type Choices, endingOf, ENDINGS } from '../setup';
  import { MAX_ROUNDS } from '../sheet';

  const { choices, onchoose }: SetupProps<Scoresheet, Choices> = $props();
  const id = $props.id();

  const goals = $derived([
    { value: false, label: t('scoresheet.setup.highest') },
    { value: true, label: t('scoresheet.setup.lowest') },
  ]);

  const problem = $derived.by(() => {
    if (endingOf(choices)) return '';
    if (choices.ending === 'rounds') return t('scoresheet.setup.bad-rounds', { most: MAX_ROUNDS });
    const parsed = parsePoints(choices.target);
    return 'problem' in parsed
      ? t(`scoresheet.problem.${parsed.problem}`, { typed: choices.target.trim() })
      : t('scoresheet.setup.bad-target');
  });
</script>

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

  b {
    flex: 1 1 auto;
    font-weight: 600;
  }

  input {
    width: 7rem;
    text-align: center;
  }
</style>
