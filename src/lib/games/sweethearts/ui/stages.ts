import type { Moment } from '../../../engine/director';
import type { RevealStage } from '../../../play/game-ui';
import { count, times } from '../../../table/words';
import { isTrue, scoreLines, type Scorable } from '../scoring';
import type { Sweethearts, View } from '../types';
import { loves } from './words';

/** Stage 0 shows nothing; then comes one heart a stage, then one rumor a stage. */
export function revealedBy(view: View, stage: number): Scorable {
  return {
    sweethearts: view.sweethearts.map((sweetheart, seat) => (seat < stage ? sweetheart : null)),
    dances: view.dances,
    rumors: view.rumors.slice(0, Math.max(0, stage - view.sweethearts.length)),
  };
}

export function stages({ view }: Moment<Sweethearts>, names: string[]): RevealStage[] {
  const hearts = view.sweethearts.map((sweetheart, lover) => {
    const beloved = sweetheart ?? lover;
    const isMutual = beloved < lover && view.sweethearts[beloved] === lover;
    const { dances } = scoreLines(view, lover);
    return {
      title: `${loves({ lover, beloved }, names)}${isMutual ? ' right back!' : ''}`,
      text: `${dances === 0 ? 'They never danced' : `They danced ${times(dances)}, so ${names[lover]} gets ${dances}`}. ${names[beloved]} gets 1 for being loved.`,
      lead: lover === 0 ? 'Show the first heart' : 'Show the next heart',
    };
  });
  const rumors = view.rumors.map((rumor, index) => {
    const { author, initials, words } = rumor;
    const lead = `Unfold rumor ${index + 1}`;
    if (!words || !isTrue(view, rumor))
      return { title: `${names[author]}’s rumor is false`, text: 'It scores nothing.', lead };
    const pay =
      initials.length === 0
        ? 'nobody read it'
        : `${names[author]} gets ${count(initials.length / 2, 'point')} for ${count(initials.length, 'reader')}`;
    return {
      title: `${names[author]}’s rumor is true!`,
      text: `${names[words.lover]} loses a point, and ${pay}.`,
      lead,
    };
  });
  const all = [
    { title: 'The lights come up', text: 'First the hearts, then the rumors.', lead: '' },
    ...hearts,
    ...rumors,
  ];
  return all.map(({ title, text }, index) => ({
    title,
    text,
    next: all.at(index + 1)?.lead ?? 'And the winner is…',
  }));
}
