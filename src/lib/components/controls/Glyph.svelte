<script lang="ts">
  const { path, isMirrored = false }: { path: string; isMirrored?: boolean } = $props();
</script>

<svg class={{ mirrored: isMirrored }} viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 22px);
    height: var(--icon, 22px);
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .mirrored {
    scale: var(--flow, 1) 1;
  }
</style>
