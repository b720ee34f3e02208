<!-- Dawn, a lighthouse, and the boat drawn up on the sand. -->
<svg viewBox="0 0 400 130" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
  <circle cx="190" cy="62" r="44" fill="#fff3c9" opacity="0.25" />
  <circle cx="190" cy="62" r="25" fill="#fff3c9" />
  <path d="M-900 66h2200v70h-2200z" fill="#16808a" />
  <path d="M168 72h44M176 80h28" stroke="#fff3c9" stroke-width="2.5" opacity="0.6" />
  <path d="M250 100q40-46 90-46t120 20h840v60h-1050z" fill="#3d8b5f" />
  <path d="M334 60l4-42h14l4 42z" fill="#f4ecdc" />
  <path d="M337 28h16l1 9h-18zM335 46h20l1 9h-22zM335 9l10-8l10 8z" fill="#c8503f" />
  <path d="M339 9h12v9h-12z" fill="#f3cd72" />
  <path d="M-900 112h880q120 6 220-10t220-8h880v38h-2200z" fill="#f0dcae" />
  <path d="M-900 112h880q120 6 220-10" stroke="#e9fbf8" stroke-width="3" />
  <g transform="translate(86 96) rotate(-7) scale(.62)">
    <path d="M-102-18q100-22 208-6l-20 30h-170z" fill="#5f3a1c" />
    <path d="M-102-18q100 22 208-6q-8 52-52 62h-112q-36-12-44-56z" fill="#a9733d" />
    <path d="M-95 4q96 20 194-4M-82 22q84 16 166-2" stroke="#70451f" stroke-width="2" />
    <path d="M-102-18q100 22 208-6" stroke="#e6b57a" stroke-width="7" />
    <circle cx="42" cy="12" r="11" stroke="#fff7e6" stroke-width="7" />
    <circle class="ring" cx="42" cy="12" r="11" stroke="#f2474f" stroke-width="7" />
    <path d="M-30-12l-56 52" stroke="#f0cf9c" stroke-width="5" />
  </g>
  <path d="M60 26q6-6 12 0q6-6 12 0M108 40q4-4 8 0q4-4 8 0" stroke="#fff" stroke-width="2" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
  }

  .ring {
    stroke-dasharray: 8.64;
    stroke-linecap: butt;
  }
</style>
