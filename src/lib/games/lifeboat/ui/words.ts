import { list } from '../../../table/words';
import { add, colorsIn, EMPTY_PILE, type Color } from '../candies';
import type { Event } from '../types';

export function describeCandies(candies: Color[]): string {
  const pile = add(EMPTY_PILE, candies);
  return list(colorsIn(pile).map((color) => `${pile[color]} ${color}`)) || 'none';
}

export function describe(event: Event, names: string[]): string {
  switch (event.type) {
    case 'dealt':
      return `In play: ${list(event.inPlay)}.`;
    case 'round':
      return `Round ${event.round}: ${names[event.first]} starts.`;
    case 'board':
      return `${names[event.player]} pulls ${event.color} aboard.`;
    case 'work':
      return `${names[event.player]} puts ${event.color} to work.`;
    case 'overboard':
      return `${names[event.player]} eats ${event.color}.`;
    case 'survivors':
      return `Rescued: ${describeCandies(event.rescued)}. Drowned: ${describeCandies(event.drowned)}.`;
    case 'misfortune':
      return `Misfortune takes ${describeCandies(event.colors)}.`;
    case 'land':
      return 'The water is empty.';
    case 'last':
      return `${names[event.player]} loses ${event.color}.`;
  }
}

export const hints: Record<string, string> = {
  show: 'You win if this color has the second most candies in the boat at the end. Don’t let on.',
  board: 'Fill the boat. You want your color second, so help the others too.',
  work: 'Workers are safe this round. Candies left in the boat may be eaten.',
  overboard: 'Eat a rival’s color, or your own if it’s too far ahead.',
  survivors: 'Rescued candies join the boat. Drowned ones are gone for good.',
  misfortune: 'Chance now eats one candy from the boat for each player.',
  last: 'These picks settle it. Leave your color with the second-highest count.',
};
