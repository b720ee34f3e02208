<!-- Three steps, and the crown on the second highest. -->
<svg viewBox="0 0 60 44" aria-hidden="true">
  <path d="M21 8h18v35h-18zM41 33h18v10h-18z" opacity="0.45" />
  <path d="M1 22h18v21h-18zM3 19l-1-11l4.5 4l3.5-7l3.5 7l4.5-4l-1 11z" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--podium, 64px);
    fill: currentColor;
  }
</style>
