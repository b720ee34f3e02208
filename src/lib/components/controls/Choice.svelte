<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string; detail?: string; text?: string }[];
    value: Value;
    /** Lists every option with its text, for a choice that needs explaining. */
    isExplained?: boolean;
    onchange(value: Value): void;
  }

  const { label, options, value, isExplained = false, onchange }: Props = $props();
  const name = $props.id();
  const chosen = $derived(options.find((option) => option.value === value));
</script>

<fieldset>
  <legend>{label}</legend>
  <div class={['options', { explained: isExplained, many: options.length > 6 }]}>
    {#each options as option, index (index)}
      <label class={['button', { chosen: option.value === value }]}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        <span>
          {option.label}
          {#if option.detail}<small class="detail">{option.detail}</small>{/if}
        </span>
        {#if isExplained}<small>{option.text}</small>{/if}
      </label>
    {/each}
  </div>
  {#if !isExplained && chosen?.text}<p class="muted">{chosen.text}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: 6px;
    padding: 0;
    font: 600 var(--text-m) var(--body);
  }

  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  label {
    position: relative;
    flex: 1 1 auto;
    padding: var(--s1) var(--s2);
    font-size: var(--text-s);
  }

  .many label {
    flex-basis: 21%;
    white-space: nowrap;
  }

  .explained label {
    display: grid;
    flex-basis: 100%;
    gap: 2px;
    justify-content: start;
    padding: var(--s2) var(--s3);
    font-size: var(--text-m);
    text-align: start;
  }

  small {
    font-size: var(--text-s);
    font-weight: 400;
    line-height: 1.3;
  }

  .detail {
    display: block;
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  label.chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  label:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  p {
    margin-top: 6px;
  }
</style>
