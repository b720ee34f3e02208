<script lang="ts">
  /** A still drawing that fills its positioned parent. */
  const { kind }: { kind: 'boat' | 'swell' | 'wreck' | 'land' } = $props();
  const WAVE = `q12.5-7 25 0${'t25 0'.repeat(9)}v70h-250z`;
</script>

<div class={kind} aria-hidden="true">
  {#if kind === 'boat'}
    <svg viewBox="0 0 200 60" preserveAspectRatio="none">
      <path d="M1 9q8-7 26-7h130q28 0 42-2l-24 40h-155z" fill="#5f3a1c" />
      <path d="M5 12h186M14 22h168" stroke="#432611" />
      <path d="M1 9q8-7 26-7h130q28 0 42-2" stroke="#c98f52" stroke-width="5" />
      <path d="M1 9q8 23 97 23t101-32q0 52-27 68h-147q-24-16-24-59z" fill="#8f5c2b" />
      <path d="M3 29q20 13 95 13t97-17M11 48q22 4 87 4t88-5" stroke="#70451f" stroke-width="1.5" />
      <path d="M1 9q8 23 97 23t101-32" stroke="#e6b57a" stroke-width="6" />
    </svg>
  {:else if kind === 'swell'}
    <svg viewBox="0 0 200 60" preserveAspectRatio="none">
      <path d="M-11 5{WAVE}" fill="#0c5361" />
      <path d="M-30 38{WAVE}" fill="#083d4a" />
    </svg>
  {:else if kind === 'wreck'}
    <svg viewBox="0 0 200 100" preserveAspectRatio="xMidYMax meet">
      <g transform="rotate(19 100 90)">
        <path d="M62 26h13l2 22h-15zM90 26h13l2 22h-15zM118 26h13l2 22h-15z" fill="#0a3946" />
        <path d="M52 44h96v11h10v13h-116v-13h10z" fill="#0d4553" />
        <path d="M14 64l166 4l-8 44h-132q-20-16-26-48z" fill="#072b36" />
        <path d="M34 77h130M60 56h84" class="portholes" />
      </g>
    </svg>
  {:else}
    <svg viewBox="0 0 200 60" preserveAspectRatio="xMidYMax meet">
      <path d="M14 56q36-20 88-20t86 20q-86 7-174 0z" fill="#e9d3a0" />
      <path d="M118 14l58-10v18zM110 14l-50-9v16z" fill="#fff3c9" opacity="0.25" />
      <path d="M106 44l3-26h10l3 26z" fill="#f4ecdc" />
      <path d="M108 24h12l.7 6h-13.4zM106.8 36h14.4l.6 5h-15.6zM107 10l7-7l7 7z" fill="#70451f" />
      <path d="M110 10h8v8h-8z" fill="#f3cd72" />
      <path d="M62 47q4-12 14-10q6 2 8 9zM140 47q5-8 13-3l2 5z" fill="#8d8171" />
    </svg>
  {/if}
</div>

<style>
  div,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    pointer-events: none;
  }

  .boat svg {
    overflow: visible;
  }

  .boat path {
    vector-effect: non-scaling-stroke;
  }

  .portholes {
    stroke: #f3cd72;
    stroke-width: 3;
    stroke-dasharray: 0 13;
  }

  .land {
    animation: heave 0.8s ease-out;
  }

  @keyframes heave {
    from {
      translate: 0 -8%;
      opacity: 0;
    }
  }
</style>
