import type { Snapshot } from '../../../../engine/director';
import type { StoryPart } from '../../../../game-kit/game-ui';
import { namesOverTime } from '../../../../game-kit/names';
import { t } from '../../../../language/messages.svelte';
import type { Gatecrasher } from '../../types';
import { describe } from '../words';

/** A part for each round, with any deals that were scrapped on the way to it. */
export function story(snapshot: Snapshot<Gatecrasher>, names: string[]): StoryPart[] {
  const namesAt = namesOverTime(snapshot, names);
  const parts: StoryPart[] = [{ lines: [] }];
  for (const event of snapshot.events) {
    if (event.type === 'round')
      parts.push({ heading: t('gatecrasher.round', { round: event.round }), lines: [] });
    else {
      const line = describe(event, namesAt(event.at));
      if (line) parts.at(-1)!.lines.push(line);
    }
  }
  return parts;
}
