declare global {
  const __APP_VERSION__: string;

  namespace App {
    interface PageState {
      /** The game on screen has just been split from another tab's version of it. */
      isFork?: boolean;
      /** Rematch came to setup, since too few of its players are still regulars. */
      isShortRematch?: boolean;
      /** "Try it" came to setup, which first shows the game's opening. */
      isLesson?: boolean;
    }
  }

  /** What only Safari has. */
  interface Navigator {
    readonly audioSession?: { type: 'auto' | 'playback' };
    /** True in an app that was added to the home screen or the Dock. */
    readonly standalone?: boolean;
  }
}

export {};
