<script lang="ts">
  import * as v from 'valibot';
  import { readLocal, writeLocal } from '$lib/device/local';
  import { timerSchema } from '$lib/engine/saved';
  import RoundTimer from '$lib/table/RoundTimer.svelte';
  import { readyTimer, startTimer } from '$lib/table/timer';
  import TimerChoice from '$lib/table/TimerChoice.svelte';

  const schema = v.fallback(
    v.object({ seconds: v.number(), round: v.number(), timer: timerSchema }),
    { seconds: 60, round: 1, timer: readyTimer(60) },
  );

  let clock = $state.raw(v.parse(schema, readLocal('kit-timer')));

  function change(next: Partial<typeof clock>): void {
    clock = { ...clock, ...next };
    writeLocal('kit-timer', clock);
  }
</script>

<section class="card stack">
  <div class="row">
    <h2>Timer</h2>
    <p class="display">Round {clock.round}</p>
  </div>
  <RoundTimer timer={clock.timer} isLarge onchange={(timer) => change({ timer })} />
  <div class="row">
    <button class="button" onclick={() => change({ round: 1, timer: readyTimer(clock.seconds) })}>
      Start over
    </button>
    <button
      class="button primary"
      onclick={() =>
        change({ round: clock.round + 1, timer: startTimer(clock.seconds, Date.now()) })}
    >
      Next round
    </button>
  </div>
  <TimerChoice
    label="Length of a round"
    seconds={clock.seconds}
    canBeOff={false}
    onchange={(seconds) => change({ seconds, timer: readyTimer(seconds) })}
  />
</section>

<style>
  h2,
  button {
    flex: 1 1 auto;
  }
</style>
