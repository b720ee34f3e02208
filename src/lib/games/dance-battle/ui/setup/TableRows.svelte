<script lang="ts">
  import Icon from '../../../../components/controls/Icon.svelte';
  import { replaced } from '../../../../engine/lists';
  import { t } from '../../../../language/messages.svelte';
  import type { TypedRow } from '../../setup';
  import type { RowProblem } from './table-form';

  interface Props {
    rows: TypedRow[];
    problems: RowProblem[];
    onchange(rows: TypedRow[]): void;
  }

  const FIELDS = ['name', 'dc', 'points'] as const;

  const { rows, problems, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="line muted" aria-hidden="true">
  <span></span>
  <span>{t('dance-battle.column.maneuver')}</span>
  <span class="number">{t('dance-battle.column.dc')}</span>
  <span class="number">{t('dance-battle.column.points')}</span>
</div>
<ol>
  {#each rows as row, index (index)}
    {const problem = $derived(problems.find((one) => one.index === index))}
    <li class="line" data-meaning={rows.length}>
      <span class="muted" aria-hidden="true">{index + 1}</span>
      {#each FIELDS as field (field)}
        <input
          class={['field', { number: field !== 'name' }]}
          aria-label={t('dance-battle.table.field', { row: index + 1, field })}
          inputmode={field === 'name' ? 'text' : 'numeric'}
          dir="auto"
          autocomplete="off"
          aria-invalid={problem?.field === field}
          aria-describedby={problem?.field === field && problem.text ? `${id}-${index}` : undefined}
          value={row[field]}
          oninput={({ currentTarget }) =>
            onchange(replaced(rows, index, { ...row, [field]: currentTarget.value }))}
        />
      {/each}
      <button
        class="button quiet icon"
        aria-label={t('dance-battle.table.remove', { row: index + 1 })}
        onclick={() => onchange(rows.filter((_, other) => other !== index))}
      >
        <Icon name="close" />
      </button>
      {#if problem?.text}<p id="{id}-{index}" class="problem">{problem.text}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  li > span {
    white-space: nowrap;
  }

  ol {
    display: grid;
    gap: var(--s1);
    margin-top: calc(-1 * var(--s2));
  }

  .line {
    display: grid;
    grid-template-columns: 1rem minmax(0, 1fr) 2.9rem 2.9rem var(--target);
    gap: 2px var(--s1);
    align-items: center;
    margin-inline: calc(-1 * var(--s2)) calc(-1 * var(--s3));
  }

  input {
    padding-inline: 6px;
    text-overflow: ellipsis;
  }

  .number {
    text-align: center;
  }

  p {
    grid-column: 2 / -1;
    overflow-wrap: anywhere;
  }
</style>
