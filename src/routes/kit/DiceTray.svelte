<script lang="ts">
  import * as v from 'valibot';
  import { secureRandom } from '$lib/device/entropy';
  import { readLocal, writeLocal } from '$lib/device/local';
  import { filled, sum } from '$lib/engine/lists';
  import { rollDie } from '$lib/engine/random';
  import Choice from '$lib/table/Choice.svelte';
  import Die from '$lib/table/Die.svelte';
  import { DIE_SIDES, type Sides } from '$lib/table/polyhedra';
  import Stepper from '$lib/table/Stepper.svelte';

  import Toggle from '$lib/table/Toggle.svelte';

  const MOST_DICE = 12;
  const HISTORY = 50;

  const throwSchema = v.array(
    v.pipe(
      v.object({
        sides: v.picklist(DIE_SIDES),
        value: v.pipe(v.number(), v.integer(), v.minValue(1)),
      }),
      v.check(({ sides, value }) => value <= sides),
    ),
  );
  const stored = v.parse(v.fallback(v.array(throwSchema), []), readLocal('kit-throws'));

  let history = $state.raw(stored);
  let dice: Sides[] = $state.raw(stored.at(0)?.map(({ sides }) => sides) ?? [10]);
  let kind: Sides = $state(stored.at(0)?.at(0)?.sides ?? 10);
  let isRolled = $state(stored.length > 0);
  let rollId = $state(0);

  function notation(thrown: Sides[]): string {
    const terms = DIE_SIDES.map((sides) => [thrown.filter((die) => die === sides).length, sides]);
    return terms
      .filter(([amount]) => amount > 0)
      .map(([amount, sides]) => `${amount > 1 ? amount : ''}d${sides}`)
      .join(' + ');
  }

  let isMixing = $state(new Set(stored.at(0)?.map(({ sides }) => sides)).size > 1);
  const others = $derived(isMixing ? dice.filter((sides) => sides !== kind) : []);
  const amount = $derived(dice.length - others.length);

  function setDice(next: Sides[]): void {
    [dice, isRolled] = [next, false];
  }

  function roll(): void {
    history = [
      dice.map((sides) => ({ sides, value: rollDie(secureRandom, sides) })),
      ...history,
    ].slice(0, HISTORY);
    writeLocal('kit-throws', history);
    isRolled = true;
    rollId += 1;
  }
</script>

<section class="card stack">
  <h2>Dice</h2>
  <div class="felt" style:--die="{Math.round(150 / Math.ceil(Math.sqrt(dice.length)) ** 0.8)}px">
    <div class="row">
      {#each dice as sides, index (index)}<Die
          {sides}
          value={isRolled ? history[0][index].value : null}
          {rollId}
        />{/each}
    </div>
    <p class="display" role="status">
      {isRolled ? `Total ${sum(history[0].map(({ value }) => value))}` : 'Ready'}
    </p>
  </div>
  <button class="button primary big" onclick={roll}>Roll {notation(dice)}</button>
  <Choice
    label="Die"
    options={DIE_SIDES.map((value) => ({ value, label: `d${value}` }))}
    value={kind}
    onchange={(sides) => {
      kind = sides;
      if (!isMixing) setDice(filled(dice.length, sides));
    }}
  />
  <Stepper
    label="Number of d{kind}s"
    value={amount}
    min={others.length > 0 ? 0 : 1}
    max={MOST_DICE - others.length}
    onchange={(next) => setDice([...others, ...filled(next, kind)])}
  />
  <Toggle
    label="Mix different dice"
    checked={isMixing}
    onchange={(isOn) => {
      isMixing = isOn;
      if (!isOn) setDice(filled(dice.length, kind));
    }}
  />
  {#if history.length > 0}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <ol class="history" aria-label="Rolls, newest first" tabindex="0">
      {#each history as thrown, index (index)}
        {const values = $derived(thrown.map(({ value }) => value))}
        <li>
          <span class="muted grow">
            {notation(thrown.map(({ sides }) => sides))}{values.length > 1
              ? `: ${values.join(' + ')}`
              : ''}
          </span><b>{sum(values)}</b>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  .felt {
    display: grid;
    place-content: center;
    min-height: 210px;
    padding: var(--s2);
    border-radius: var(--radius);
    background: radial-gradient(#1f6b4a, #0f3d2a);
    color: var(--chalk);
    font-size: var(--text-l);
    text-align: center;
  }

  .felt .row {
    justify-content: center;
  }

  .history {
    max-height: 10rem;
    overflow: auto;
  }

  li {
    display: flex;
    gap: var(--s2);
    padding: 3px var(--s2);
    border-top: 1px solid var(--line);
  }
</style>
