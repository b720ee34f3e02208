<script lang="ts">
  import { cleanName, MAX_NAME_LENGTH } from '../../../table/names';
  import Stepper from '../../../table/Stepper.svelte';
  import { signed } from '../../../table/words';
  import { dmbOf } from '../rules';
  import { MODIFIER, type Entrant } from '../types';

  const ROLES = ['First partner', 'Second partner'];

  const { couple, onchange }: { couple: Entrant; onchange(change: Partial<Entrant>): void } =
    $props();
  const { min, max, usual } = MODIFIER;

  function name(partner: number, typed: string): void {
    const partners: [string, string] = [...(couple.partners ?? ['', ''])];
    partners[partner] = cleanName(typed);
    onchange({ partners });
  }
</script>

<details>
  <summary><bdi>{couple.name}</bdi>: DMB {signed(dmbOf(couple))}</summary>
  <div class="stack">
    {#each ROLES as role, partner (role)}
      <label class="muted">
        {role}
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          maxlength={MAX_NAME_LENGTH * 2}
          value={couple.partners?.[partner] ?? ''}
          onchange={({ currentTarget }) => name(partner, currentTarget.value)}
        />
      </label>
    {/each}
    <Stepper
      label="Dexterity"
      value={couple.dex ?? usual}
      {min}
      {max}
      onchange={(dex) => onchange({ dex })}
    />
    <Stepper
      label="Intelligence"
      value={couple.int ?? usual}
      {min}
      {max}
      onchange={(int) => onchange({ int })}
    />
    <Stepper
      label="Trained in nobility"
      value={couple.nobility ?? 0}
      min={0}
      max={2}
      onchange={(nobility) => onchange({ nobility })}
    />
  </div>
</details>

<style>
  details {
    padding: 0 var(--s3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  summary {
    padding: 11px 0;
    font-weight: 600;
    cursor: pointer;
  }

  .stack {
    gap: var(--s2);
    padding-bottom: var(--s3);
  }

  input {
    color: var(--ink);
  }
</style>
