import * as v from 'valibot';
import { alarm } from '../../device/alarm.svelte';
import { readLocal, writeLocal } from '../../device/local';
import { readyTimer, type Timer, timerSchema } from '../../runner/timer';

const schema = v.fallback(
  v.object({ seconds: v.number(), round: v.number(), timer: timerSchema }),
  { seconds: 60, round: 1, timer: readyTimer(60) },
);

type Clock = v.InferOutput<typeof schema>;

/** The kit's one timer, wherever it is shown. */
class KitClock {
  current: Clock = $state.raw(v.parse(schema, readLocal('kit-timer')));

  change(change: Partial<Clock>): void {
    this.#show({ ...this.current, ...change });
    writeLocal('kit-timer', this.current);
  }

  setTimer = (timer: Timer): void => this.change({ timer });
  reset = (): void => this.setTimer(readyTimer(this.current.seconds));
  /** Takes up what another tab did. */
  reread = (): void => this.#show(v.parse(schema, readLocal('kit-timer')));

  #show(clock: Clock): void {
    this.current = clock;
    alarm.isSet = clock.timer.endsAt !== null;
  }
}

export const kitClock = new KitClock();
