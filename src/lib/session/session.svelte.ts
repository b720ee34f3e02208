import type { Noun } from '../engine/catalog-entry';
import type { Action, Snapshot } from '../engine/director';
import type { Player, Seat } from '../engine/game';
import type { Preferences } from '../engine/record';
import type { PublicTable } from '../game-kit/game-ui';
import { nounOf } from '../games/listing';
import { isSolo } from '../engine/people';
import { markAnnounced } from '../runner/announcements';
import { typedMoves } from '../runner/corrections';
import { finishNow } from '../runner/early-end';
import { withSecretDraft } from '../runner/hand-offs';
import {
  type Cue,
  cueOf,
  type Match,
  publicSnapshot,
  turnKey,
  withProgress,
} from '../runner/match';
import { hasSecrets, withWrongPin } from '../runner/pins';
import type { SavedGame } from '../runner/saved';
import * as steps from '../runner/steps';
import { togglePause, withPreferences } from '../runner/table-options';
import type { Timer } from '../runner/timer';
import { undo } from '../runner/undo';
import { Computers } from './computers.svelte';
import { Covers } from './hand-off/covers.svelte';
import { type Change, LiveMatch, type Surroundings } from './live-match.svelte';
import { namesInSentences } from '../game-kit/names';

export type Screen = 'table' | 'privacy' | 'secret' | 'result';

/** One game on screen: what it shows, and everything that can be done to it. */
export class Session {
  readonly live: LiveMatch;
  readonly computers: Computers;
  readonly covers: Covers;
  readonly #surroundings: Surroundings;

  /** The turn that a reload or an undo came back to. The host waits there for a tap. */
  stoppedAt: string | null = $state(null);

  readonly match: Match = $derived.by(() => this.live.match);
  readonly cue: Cue = $derived.by(() => cueOf(this.match));
  readonly snapshot: Snapshot = $derived.by(() => publicSnapshot(this.match));
  readonly #players: Player[] = $derived.by(() => this.snapshot.players);
  readonly preferences: Preferences = $derived.by(() => this.match.preferences);
  readonly noun: Noun = $derived.by(() => nounOf(this.match.game));
  readonly names: string[] = $derived.by(() => namesInSentences(this.#players));
  readonly isSolo: boolean = $derived.by(() => isSolo(this.match));

  readonly table: PublicTable = $derived.by(() => {
    const { snapshot, cue, names, preferences, isSolo, noun, match } = this;
    return {
      snapshot,
      cue,
      names,
      preferences,
      isSolo,
      noun,
      typed: typedMoves(match),
    };
  });

  readonly screen: Screen = $derived.by(() => {
    if (this.covers.handOff) return this.covers.isOpen ? 'secret' : 'privacy';
    return this.cue.kind === 'over' ? 'result' : 'table';
  });

  constructor(match: Match, surroundings: Surroundings) {
    this.live = new LiveMatch(match, surroundings, () => this.covers.putAway());
    this.computers = new Computers(this.live, surroundings.random);
    this.covers = new Covers(this.live, this.computers);
    this.#surroundings = surroundings;
  }

  /** The game as it would be exported. Once it is over, `updatedAt` is when it finished. */
  get record(): SavedGame['record'] {
    return this.#surroundings.store.saved(this.match).record;
  }

  /** Playing on at the open table shows that it has seen the announcements there. */
  #play(change: Change, then?: () => void): Promise<void> {
    const isPublic = this.screen === 'table';
    this.stoppedAt = null;
    return this.live.tap((match) => change(isPublic ? markAnnounced(match) : match), then);
  }

  /** Plays what a record that stopped at any move still owes. What chance then brings is news, so goes on. */
  start = (): Promise<void> =>
    this.live.change((match) => match, steps.needsSupply(this.match) ? undefined : this.#stop);

  #stop = (): void => {
    this.stoppedAt = turnKey(this.match);
  };

  submit = (action: Action): Promise<void> =>
    this.#play((match) => steps.applyAction(match, action), this.covers.close);

  enqueue = (action: Action): Promise<void> =>
    this.live.change((match) => steps.applyAction(markAnnounced(match), action));

  editDraft = (change: (latest: Snapshot) => Action | null): Promise<void> =>
    this.live.tap(
      (match) => {
        const action = change(publicSnapshot(match));
        return action ? steps.applyAction(match, action) : match;
      },
      undefined,
      turnKey,
    );

  /** A move that leaves its player with no secret to look at ends their look. */
  submitInPrivate = (action: Action): Promise<void> => {
    const seat = this.covers.handOff?.seat;
    return this.live.tap(
      (match) => steps.applyInPrivate(match, action),
      () => seat === undefined || hasSecrets(this.match, seat) || this.covers.putAway(),
    );
  };

  keepSecretDraft = (seat: Seat, draft: unknown): Promise<void> =>
    this.live.tap((match) => withSecretDraft(match, seat, draft));
  /** Where chance waits for the device, any change asks the device again. */
  roll = (): Promise<void> =>
    this.#play((match) =>
      steps.needsSupply(match) ? match : steps.roll(match, this.#surroundings.random),
    );
  resume = (): Promise<void> => this.#play((match) => steps.resume(match, true));
  back = (target: Seat): Promise<void> => this.#play((match) => steps.back(match, target));
  moveOn = (): Promise<void> =>
    this.live.tap((match) => steps.moveOn(match, this.#surroundings.random));
  setOpeningStep = (openingStep?: number): Promise<void> =>
    this.#play((match) => withProgress(match, { openingStep }));
  skipComputers = (): Promise<void> => this.computers.skip();
  setRevealStep = (step: number | 'done'): Promise<void> =>
    this.live.tap((match) => withProgress(match, { endingStage: step }));

  undo = (hasConsent = false): Promise<void> => this.rearrange((match) => undo(match, hasConsent));

  /** For what the table decides out of turn. It may change whose secret is due, so the cover comes down. */
  rearrange = (change: Change): Promise<void> => {
    this.covers.putAway();
    return this.live.tap(change, () => {
      this.covers.putAway();
      this.#stop();
    });
  };

  finishNow = (): Promise<void> =>
    this.rearrange((match) => finishNow(match, this.#surroundings.random));

  noteWrongPin = (seat: Seat): Promise<void> =>
    this.live.change((match) => withWrongPin(match, seat, this.#surroundings.now()));

  togglePause = (): Promise<void> =>
    this.live.change(
      (match) => togglePause(match, this.#surroundings.now()),
      () => this.match.progress.paused || (this.stoppedAt = null),
    );

  finishLooking = async (): Promise<void> => {
    if (this.covers.handOff?.kind === 'show')
      await this.live.tap(steps.markSeen, this.covers.close);
    else this.covers.putAway();
  };

  setPreferences = (change: Partial<Preferences>): Promise<void> =>
    this.live.change((match) => withPreferences(match, change, this.#surroundings.now()));

  setTimer = (timer: Timer): Promise<void> =>
    this.live.change((match) => {
      const { clock } = match.progress;
      return clock ? withProgress(match, { clock: { ...clock, timer } }) : match;
    });
}
