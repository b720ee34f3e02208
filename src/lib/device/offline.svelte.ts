import type { Workbox } from 'workbox-window';

const PLAYING_LOCK = 'parlour-playing';

export const offline: {
  status: 'checking' | 'preparing' | 'ready' | 'insecure' | 'failed';
  hasUpdate: boolean;
  /** Another tab applied an update, so this page's code is no longer in the cache. */
  isStale: boolean;
} = $state({ status: 'checking', hasUpdate: false, isStale: false });

let workbox: Workbox | undefined;
let isUpdating = false;

export async function goOffline(root: string): Promise<void> {
  if (!navigator.serviceWorker) {
    offline.status = isSecureContext ? 'failed' : 'insecure';
    return;
  }
  try {
    const { Workbox, messageSW } = await import('workbox-window');
    workbox = new Workbox(`${root}service-worker.js`, { scope: root });
    const verify = async (worker: ServiceWorker): Promise<void> => {
      offline.status = (await messageSW(worker, { type: 'VERIFY_CACHE' })) ? 'ready' : 'failed';
    };
    workbox.addEventListener('waiting', () => (offline.hasUpdate = offline.status !== 'preparing'));
    workbox.addEventListener('activated', ({ sw }) => sw && void verify(sw));
    workbox.addEventListener('redundant', () => {
      if (offline.status === 'preparing') offline.status = 'failed';
    });
    workbox.addEventListener('controlling', () => {
      if (isUpdating) location.reload();
      else if (offline.hasUpdate) Object.assign(offline, { isStale: true, hasUpdate: false });
    });
    const registration = await workbox.register();
    const worker = registration?.active;
    if (worker) await verify(worker);
    else offline.status = registration ? 'preparing' : 'failed';
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) workbox?.update().catch(() => {});
    });
  } catch {
    offline.status = 'failed';
  }
}

/** Tells every tab that a game is on here, until the returned function is called. */
export function holdUpdates(): () => void {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  navigator.locks?.request(PLAYING_LOCK, { mode: 'shared' }, () => released).catch(() => {});
  return release;
}

/** Returns false, and changes nothing, while a game is on in any tab. */
export async function applyUpdate(): Promise<boolean> {
  const locks = await navigator.locks?.query();
  if (locks?.held?.some(({ name }) => name === PLAYING_LOCK)) return false;
  isUpdating = true;
  workbox?.messageSkipWaiting();
  return true;
}
