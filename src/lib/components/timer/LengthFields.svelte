<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../language/messages.svelte';
  import { parseLength, splitSeconds } from '../../runner/timer';

  const UNITS = ['hours', 'minutes', 'seconds'] as const;

  const { seconds, onchange }: { seconds: number; onchange(seconds: number): void } = $props();
  const id = $props.id();
  let typed: string[] = $state([]);
  const parsed = $derived(parseLength(typed));
  const length = $derived(seconds);
  /** A field is empty for a moment whenever it is retyped. */
  let isTyping = $state(false);
  const problem = $derived(
    'problem' in parsed && !(isTyping && parsed.problem === 'zero') ? parsed.problem : null,
  );

  // 90 minutes stay as they were typed.
  $effect.pre(() => {
    const own = untrack(() => ('seconds' in parsed ? parsed.seconds : null));
    if (own !== length) typed = splitSeconds(length).map(String);
  });

  function type(index: number, text: string): void {
    typed[index] = text;
    if ('seconds' in parsed && parsed.seconds !== seconds) onchange(parsed.seconds);
  }
</script>

<div class="fields" role="group" aria-label={t('timer.any-length')}>
  {#each UNITS as unit, index (unit)}
    <label>
      <span class="muted">{t(`timer.unit.${unit}`)}</span>
      <input
        class="field"
        inputmode="numeric"
        autocomplete="off"
        aria-invalid={problem !== null}
        aria-describedby={id}
        value={typed[index]}
        onfocus={({ currentTarget }) => {
          isTyping = true;
          currentTarget.select();
        }}
        onblur={() => (isTyping = false)}
        oninput={({ currentTarget }) => type(index, currentTarget.value)}
      />
    </label>
  {/each}
</div>
<p {id} class="problem" role="alert" hidden={!problem}>
  {problem && t(`timer.problem.${problem}`)}
</p>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    gap: 6px;
    text-align: center;
  }

  input {
    text-align: center;
  }
</style>
