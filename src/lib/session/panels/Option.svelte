<script lang="ts">
  /** A button that says what it will do. */
  const {
    label,
    text,
    disabled = false,
    onclick,
  }: { label: string; text: string; disabled?: boolean; onclick(): void } = $props();
</script>

<button class="button" {disabled} {onclick}>{label}<small>{text}</small></button>

<style>
  button {
    display: grid;
    gap: 2px;
    justify-content: start;
    padding: var(--s3);
    text-align: start;
  }

  small {
    font-size: var(--text-s);
    font-weight: 400;
    line-height: 1.3;
  }
</style>
