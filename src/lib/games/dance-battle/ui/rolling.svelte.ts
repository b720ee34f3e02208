import { untrack } from 'svelte';
import { TUMBLE_MS } from '../../../components/dice/die-drawing';
import { playSound } from '../../../device/audio/sound';
import { prefersStillness } from '../../../device/motion';
import { inTheAir, type Moment } from './moment';

/** The moment as it is shown: a roll's outcome is kept back until its dice have landed. */
export function afterTheDice(getMoment: () => Moment): () => Moment {
  const roll = $derived.by(() => {
    const { kind, dances } = getMoment();
    return kind === 'dance' ? dances[0].at : -1;
  });
  // A reload or an undo comes back to dice that are lying still.
  const latest = $derived(getMoment().seen.at(-1)?.at ?? -1);
  let landed = $state(untrack(() => latest));
  const isRolling = $derived(roll > landed && !prefersStillness());

  $effect(() => {
    const at = latest;
    if (isRolling) {
      const timeout = setTimeout(() => (landed = at), TUMBLE_MS);
      return () => clearTimeout(timeout);
    }
    // A die that does not tumble makes no sound of its own.
    if (roll > untrack(() => landed)) untrack(() => playSound('dice'));
    landed = at;
  });
  return () => (isRolling ? inTheAir(getMoment()) : getMoment());
}
