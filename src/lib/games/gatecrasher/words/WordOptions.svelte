<script lang="ts">
  import type { WordChoice } from './choice';

  const { choice, onchange }: { choice: WordChoice; onchange(choice: WordChoice): void } = $props();
</script>

<button hidden onclick={() => onchange(choice)} aria-label={choice.themes?.join()}></button>
