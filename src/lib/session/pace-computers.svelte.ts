import type { GameUi } from '../game-kit/game-ui';
import { isUnseenPick } from '../runner/steps';
import { afterLine, type Host } from './host/host.svelte';
import { computerMs } from './host/script';
import type { Session } from './session.svelte';
import { startWorker } from './thinker';

export function paceComputers(session: Session, ui: GameUi, host: Host): void {
  const { computers, covers, live } = session;
  const isHeld = $derived(host.isHeld || covers.handOff?.kind === 'peek');
  const hasSharp = $derived(
    session.cue.kind !== 'over' &&
      session.match.players.some(({ computer, level }) => computer && level === 'sharp'),
  );

  // Ahead of its first turn, while the host is still talking.
  $effect(() => void (hasSharp && startWorker()));

  // A pause or a panel stops a skip or a thought, and so does leaving the game.
  $effect(() => (isHeld ? undefined : computers.stop));

  $effect(() => {
    if (session.cue.kind !== 'computer' || computers.isThinking) return;
    // After a failure it waits, or it would fail again without a break.
    if (isUnseenPick(session.match) && !live.notice) void computers.play();
    else if (!isHeld) return afterLine(computerMs(ui), computers.play);
  });
}
