/** How many dialogs are open. A game does not move on by itself behind one. */
export const dialogs = $state({ open: 0 });
