import type { GameUi } from '../game-kit/game-ui';
import { isUnseenPick } from '../runner/steps';
import { afterLine, type Host } from './host/host.svelte';
import { computerMs } from './host/script';
import type { Session } from './session.svelte';

export function paceComputers(session: Session, ui: GameUi, host: Host): void {
  const { computers, covers, live } = session;
  const isHeld = $derived(host.isHeld || covers.handOff?.kind === 'peek');

  // A pause or a panel stops a skip or a thought, and so does leaving the game.
  $effect(() => (isHeld ? undefined : computers.stop));

  $effect(() => {
    if (session.cue.kind !== 'computer' || computers.isThinking) return;
    // After a failure it waits, or it would fail again without a break.
    if (isUnseenPick(session.match) && !live.notice) void computers.play();
    else if (!isHeld) return afterLine(computerMs(ui), computers.play);
  });
}
