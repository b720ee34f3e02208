<script lang="ts">
  interface Props {
    label: string;
    text?: string;
    checked: boolean;
    onchange(checked: boolean): void;
  }

  const { label, text, checked, onchange }: Props = $props();
</script>

<label data-meaning={checked}>
  <span class="grow">
    <b>{label}</b>
    {#if text}<span class="muted">{text}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    {checked}
    onchange={({ currentTarget }) => onchange(currentTarget.checked)}
  />
  <span class="track"></span>
</label>

<style>
  label {
    position: relative;
    display: flex;
    gap: var(--s3);
    align-items: center;
    min-height: var(--target);
  }

  b {
    display: block;
    font-weight: 600;
  }

  .muted {
    display: block;
  }

  input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  .track {
    flex: none;
    width: 52px;
    height: 30px;
    border: 2px solid var(--muted);
    border-radius: 15px;
    scale: var(--flow, 1) 1;
    background: radial-gradient(circle at 13px 50%, var(--muted) 8px, transparent 9px);
  }

  :checked + .track {
    border-color: var(--accent);
    background: radial-gradient(circle at 35px 50%, var(--on-accent) 10px, var(--accent) 11px);
  }

  :focus-visible + .track {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  @media (forced-colors: active) {
    .track {
      --muted: CanvasText;
      --ink: CanvasText;
      --accent: Highlight;
      --on-accent: HighlightText;
      forced-color-adjust: none;
    }
  }
</style>
