<script lang="ts">
  interface Props {
    label: string;
    options: string[];
    chosen: number;
    onchange(chosen: number): void;
  }

  const { label, options, chosen, onchange }: Props = $props();
  let select: HTMLSelectElement;

  // A `value` on the element would add Svelte's runtime for it to the home page's script.
  $effect(() => {
    select.selectedIndex = chosen;
  });
</script>

<select
  class="field"
  aria-label={label}
  bind:this={select}
  onchange={() => onchange(select.selectedIndex)}
>
  {#each options as option, index (index)}<option>{option}</option>{/each}
</select>
