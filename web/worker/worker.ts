// The hosted copy's service worker: it keeps the site's files, so that the game plays offline.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. A new version makes a new worker, which fetches the files again. */
declare const VERSION: string;
declare const FILES: string[];

/** One origin may host several copies. */
const PREFIX = `campcraft ${self.registration.scope} `;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: PREFIX + VERSION, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => {
  event.waitUntil(keepFiles());
});
self.addEventListener("activate", (event) => {
  event.waitUntil(dropOldFiles());
});
self.addEventListener("fetch", (event) => {
  event.respondWith(answer(event.request));
});

export {};
