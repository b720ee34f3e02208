<script lang="ts" module>
  const PATHS = {
    next: 'M9 5l7 7l-7 7',
    home: 'M4 11l8-7l8 7v9h-5.5v-6h-5v6h-5.5z',
    sheet: 'M5 3h14v18h-14zM9 8h6M9 12h6M9 16h3',
    save: 'M12 4v11M7 10l5 5l5-5M5 20h14',
    die: 'M12 2l9 8v4l-9 8l-9-8v-4zM12 2l5 12l-5 3l-5-3zM12 17v5',
    people:
      'M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15q3 1.5 3 5',
    sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
    back: 'M15 5l-7 7l7 7',
    up: 'M5 15l7-7l7 7',
    down: 'M5 9l7 7l7-7',
    backspace: 'M9 5h12v14h-12l-6-7zM12 9.5l5 5M17 9.5l-5 5',
    close: 'M6 6l12 12M18 6l-12 12',
    check: 'M5 13l4.5 4.5l9.5-11',
    plus: 'M12 5v14M5 12h14',
    minus: 'M5 12h14',
    undo: 'M8 4l-4 5l4 5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
    eye: 'M2 12q10-13 20 0q-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5',
    grid: 'M4 4h16v16h-16zM4 9.5h16M4 14.5h16M9.5 4v16M14.5 4v16',
    help: 'M8.5 8.5a3.5 3.5 0 1 1 5.5 3q-2 1.2-2 3.5M12 19v.2',
    menu: 'M4 7h16M4 12h16M4 17h16',
    pause: 'M9 5v14M15 5v14',
    play: 'M7 5l12 7l-12 7z',
    bell: 'M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4',
    clock: 'M12 3a9 9 0 1 0 .1 0M12 7v5h4',
    robot: 'M5 8h14v11h-14zM12 8v-4M9.5 12.5v2M14.5 12.5v2M2 12v3M22 12v3',
    mask: 'M12 9q4-3 10-2.5q0 10-6 10q-2.5 0-4-2.5q-1.5 2.5-4 2.5q-6 0-6-10q6-.5 10 2.5zM6.5 11l2 1M17.5 11l-2 1',
    trash: 'M4 7h16M9 7v-3h6v3M6 7l1 13h10l1-13',
    turn: 'M20 4v5h-5M20 9a8.5 8.5 0 1 0 .3 5',
    crown: 'M4 19l-1-12l5.5 4.5l3.5-7l3.5 7l5.5-4.5l-1 12z',
    globe: 'M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18c-5.5 5-5.5 13 0 18c5.5-5 5.5-13 0-18M3 12h18',
    flag: 'M6 21v-17h12l-3 4.5l3 4.5h-12',
    bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  };

  export type IconName = keyof typeof PATHS;

  /** These point along the line of text. */
  const MIRRORED: IconName[] = ['back', 'next', 'undo'];
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg class={{ mirrored: MIRRORED.includes(name) }} viewBox="0 0 24 24" aria-hidden="true">
  <path class={{ robot: name === 'robot' }} d={PATHS[name]} />
  {#if name === 'robot'}<path class="masked" d={PATHS.mask} />{/if}
</svg>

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

  /* A game's world says which of the two a computer player is. */
  .robot {
    display: var(--robot-display, inline);
  }

  .masked {
    display: var(--masked-display, none);
  }

  .mirrored {
    scale: var(--flow, 1) 1;
  }
</style>
