import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import { dialogs } from '../../components/controls/dialogs.svelte';
import { settings } from '../../device/settings.svelte';
import { playSound } from '../../device/audio/sound';
import { say, silence } from '../../device/audio/speech';
import { paced } from '../../device/audio/speed';
import type { Pacing } from '../../game-kit/context';
import type { Caption, GameUi } from '../../game-kit/game-ui';
import { offerTranslations, type TranslatedLine } from '../../game-kit/translations';
import { t } from '../../language/messages.svelte';
import { announcements } from '../../runner/announcements';
import { beatOf } from '../../runner/beats';
import { hasRoundTimer } from '../../runner/clock';
import { turnKey, withProgress } from '../../runner/match';
import { loadGuestLanguages } from '../hand-off/languages.svelte';
import { describeNote } from '../notes';
import type { Session } from '../session.svelte';
import { delayOf, narrate } from './narrator.svelte';
import { beatWithTalkMs, COUNT_MS, lineAt, openingMs, type Stage, translationsMs } from './script';
import { watchTimeUp } from './time-up.svelte';
import { translateLine } from './translate';

const COUNT = ['one', 'two', 'three'] as const;

/** How long the room has to hear that its time is up. */
const TIME_UP_MS = 1500;

const watchVisibility = createSubscriber((update) => on(document, 'visibilitychange', update));

/** Runs `then` once `ms` have passed and the voice is done. Returns a way to call it off. */
export function afterLine(ms: number, then: () => void): () => void {
  let isWanted = true;
  const timeout = setTimeout(() => silence().then(() => isWanted && then()), ms);
  return () => {
    isWanted = false;
    clearTimeout(timeout);
  };
}

/** Calls the game: it speaks each line, and moves on by itself wherever nobody has a choice. */
export class Host implements Pacing {
  beat: Pacing['beat'] = $state.raw(null);
  count = $state(0);
  readonly #session: Session;
  readonly #ui: GameUi;
  readonly #isTimeUp: () => boolean;
  readonly #hasGuestLanguages: () => boolean;

  readonly line: Caption | null = $derived.by(() => lineAt(this.#stage(), this.#ui));

  readonly #translated: TranslatedLine | null = $derived.by(() =>
    this.#hasGuestLanguages() && this.line
      ? translateLine(this.#stage(), this.#ui, this.line)
      : null,
  );

  readonly #translationsMs: number = $derived.by(() =>
    this.#translated
      ? translationsMs(this.#translated.translations, this.#session.cue.kind === 'opening')
      : 0,
  );

  readonly isOpeningByHand: boolean = $derived.by(() =>
    Boolean(this.#session.match.progress.isOpeningByHand),
  );

  readonly isPaused: boolean = $derived.by(() => Boolean(this.#session.match.progress.paused));

  /** True while nothing may happen by itself. */
  readonly isHeld: boolean = $derived.by(() => {
    watchVisibility();
    return this.isPaused || dialogs.open > 0 || document.hidden;
  });

  readonly #turn: string = $derived.by(() => turnKey(this.#session.match));

  readonly #clockEndsAt = $derived.by(
    () => this.#session.match.progress.clock?.timer.endsAt ?? null,
  );

  readonly startCount: Pacing['startCount'] = $derived.by(() => {
    const session = this.#session;
    const isWaiting = session.stoppedAt === this.#turn && beatOf(session.match) === 'count';
    return isWaiting && !this.isPaused ? () => (session.stoppedAt = null) : null;
  });

  /** How the turn in hand ends by itself, if it does. */
  readonly #ending = $derived.by(() => {
    const { match, cue, screen, live, stoppedAt } = this.#session;
    if (this.isHeld || screen !== 'table' || live.notice || !this.#ui.caption) return null;
    const beat = cue.kind === 'opening' ? 'opening' : beatOf(match);
    if (beat === 'opening' && this.isOpeningByHand) return null;
    // A clock that is still running has not been stopped.
    const isRunning = beat === 'clock' && (this.#clockEndsAt ?? 0) > Date.now();
    if (stoppedAt === this.#turn && !isRunning) return null;
    return beat === 'count' || !settings.byHand ? beat : null;
  });

  constructor(session: Session, ui: GameUi, getHint: () => string | null) {
    this.#session = session;
    this.#ui = ui;
    this.#isTimeUp = watchTimeUp(session);
    this.#hasGuestLanguages = loadGuestLanguages(session);
    offerTranslations(() => this.#translated);
    narrate(
      session,
      () => this.line,
      () => this.#asides(),
    );
    $effect(() => {
      void this.#turn;
      const ending = this.#ending;
      if (!ending) return;
      if (ending === 'clock') {
        const endsAt = this.#clockEndsAt;
        return endsAt === null
          ? undefined
          : afterLine(endsAt - Date.now() + TIME_UP_MS, session.moveOn);
      }
      // A language that arrives late starts the beat again.
      const extraMs = ending === 'count' ? 0 : this.#translationsMs;
      const callOff = untrack(() => {
        if (ending === 'count') return this.#countToThree();
        if (ending === 'opening')
          return this.#runBeat(paced(openingMs(this.line) + extraMs), () => this.showOpening(1));
        const ms = beatWithTalkMs(session.match, this.line, getHint());
        return this.#runBeat(delayOf(this.line) + paced(ms + extraMs), session.moveOn);
      });
      return () => {
        callOff();
        [this.beat, this.count] = [null, 0];
      };
    });
  }

  get isTimeUp(): boolean {
    return this.#isTimeUp();
  }

  get talkClock(): Pacing['talkClock'] {
    const { match, setTimer } = this.#session;
    const timer = match.progress.clock?.timer;
    return timer && !hasRoundTimer(match) ? { timer, onchange: setTimer } : null;
  }

  /** Goes so many steps on in the opening, and past its end into the game. */
  showOpening = (steps: number): void => {
    const { cue, snapshot, names, setOpeningStep } = this.#session;
    if (cue.kind !== 'opening') return;
    const length = this.#ui.opening?.lines(snapshot, names).length ?? 0;
    void setOpeningStep(cue.step + steps < length ? cue.step + steps : undefined);
  };

  setOpeningByHand = (isOpeningByHand: boolean): void => {
    const session = this.#session;
    void session.live.change(
      (match) => withProgress(match, { isOpeningByHand }),
      () => (session.stoppedAt = null),
    );
  };

  #stage(): Stage {
    const { match, covers, screen, table } = this.#session;
    return { match, table, handOff: covers.handOff, isSecret: screen === 'secret' };
  }

  #asides(): string[] {
    const { match } = this.#session;
    if (!this.#ui.caption) return [];
    const changes = announcements(match).map((note) => describeNote(note, match));
    return this.isTimeUp ? [...changes, t('timer.up')] : changes;
  }

  #runBeat(ms: number, then: () => void): () => void {
    this.beat = { ms };
    return afterLine(ms, then);
  }

  #countToThree(): () => void {
    const tick = (): void => {
      const word = COUNT.at(this.count);
      playSound(word ? 'count' : 'show');
      if (!word) return void this.#session.moveOn();
      this.count += 1;
      say([t(`count.${word}`)]);
      // The count keeps its rhythm, however slow the voice.
      const timeout = setTimeout(tick, COUNT_MS);
      callOff = () => clearTimeout(timeout);
    };
    let callOff = afterLine(delayOf(this.line) + COUNT_MS * 2, tick);
    return () => callOff();
  }
}
