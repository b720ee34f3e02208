/** Apart from the rest, which the home page does without. */
export const HOME_ICONS = {
  next: 'M9 5l7 7l-7 7',
  home: 'M4 11l8-7l8 7v9h-5.5v-6h-5v6h-5.5z',
  sheet: 'M5 3h14v18h-14zM9 8h6M9 12h6M9 16h3',
  save: 'M12 4v11M7 10l5 5l5-5M5 20h14',
  die: 'M12 2l9 8v4l-9 8l-9-8v-4zM12 2l5 12l-5 3l-5-3zM12 17v5',
  people:
    'M9 4a3.5 3.5 0 1 0 0 7a3.5 3.5 0 1 0 0-7M2 20a7 6 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 6M19 15q3 1.5 3 5',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
};
