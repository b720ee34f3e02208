/// <reference types="@sveltejs/kit" />
/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
import { build, files, prerendered, version } from '$service-worker';
import { PrecacheController } from 'workbox-precaching';

const worker = self as unknown as ServiceWorkerGlobalScope;

// Named by scope, so that other apps on this origin, and other copies of this one, are left alone.
const cacheName = `parlour ${worker.registration.scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList([
  ...build.map((url) => ({ url, revision: null })),
  ...[...files, ...prerendered].map((url) => ({ url, revision: version })),
]);

/** True when every file is cached, after fetching any that the browser or another app removed. */
async function verifyCache(): Promise<boolean> {
  const cache = await caches.open(cacheName);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
  const refills = missing.map(async ([url, key]) => {
    const response = await fetch(url);
    if (response.ok) await cache.put(key, response);
    return response.ok;
  });
  return (await Promise.all(refills)).every(Boolean);
}

worker.addEventListener('install', (event) => void precache.install(event));

worker.addEventListener('activate', (event) => {
  event.waitUntil(precache.activate(event).then(() => worker.clients.claim()));
});

worker.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void worker.skipWaiting();
  if (event.data?.type === 'VERIFY_CACHE') {
    event.waitUntil(
      verifyCache()
        .catch(() => false)
        .then((isWhole) => event.ports[0].postMessage(isWhole)),
    );
  }
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  // The query only ever names a game, and every game has the same page.
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  if (precache.getCacheKeyForURL(address)) {
    event.respondWith(precache.matchPrecache(address).then((cached) => cached ?? fetch(request)));
  } else if (request.mode === 'navigate') {
    // Pages link by relative paths, which only work from the address with its closing slash.
    const page = address.replace(/(\/index\.html)?$/, '/');
    if (precache.getCacheKeyForURL(page)) event.respondWith(Response.redirect(page + search));
  }
});
