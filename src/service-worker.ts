/// <reference types="vite/client" />
/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
import { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & {
  // Both are filled in by scripts/precache.ts.
  __FILE_HASHES: [path: string, sha256: string][];
  __NOT_FOUND_PAGE: string;
};

// Named by scope, so that other apps on this origin, and other copies of this one, are left alone.
const cacheName = `parlour ${self.registration.scope}`;
const precache = new PrecacheController({ cacheName });
// A file from another build fails its integrity check and the install, so the old version stays.
precache.addToCacheList(
  self.__FILE_HASHES.map(([path, hash]) => ({
    url: `./${path}`,
    revision: hash,
    integrity: `sha256-${hash}`,
  })),
);

/** True when every file is cached, after fetching any that the browser or another app removed. */
async function verifyCache(): Promise<boolean> {
  const cache = await caches.open(cacheName);
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const missing = [...precache.getURLsToCacheKeys()].filter(([, key]) => !cached.has(key));
  const refills = missing.map(async ([url, key]) => {
    const integrity = precache.getIntegrityForCacheKey(key);
    const response = await fetch(url, { integrity, cache: 'reload' });
    if (response.ok) await cache.put(key, response);
    return response.ok;
  });
  return (await Promise.all(refills)).every(Boolean);
}

function notFound(): Response {
  return new Response(self.__NOT_FOUND_PAGE, {
    status: 404,
    headers: { 'Content-Type': 'text/html' },
  });
}

self.addEventListener('install', (event) => void precache.install(event));

self.addEventListener('activate', (event) => {
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});

// Pages of earlier versions send these too.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'VERIFY_CACHE') {
    event.waitUntil(
      verifyCache()
        .catch(() => false)
        .then((isWhole) => event.ports[0].postMessage(isWhole)),
    );
  }
});

self.addEventListener('fetch', (event) => {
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
    // The host answers first, since the address may belong to another app in a folder below.
    else event.respondWith(fetch(request).catch(notFound));
  }
});
