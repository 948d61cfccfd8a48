// The hosted copy's service worker: it keeps the site's files, so that the game plays offline.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. A new version makes a new worker, which fetches the files again. */
declare const VERSION: string;
declare const FILES: string[];

/** One origin may host several copies. */
const PREFIX = `campcraft ${self.registration.scope} `;

async function keepFiles(): Promise<void> {
  const cache = await caches.open(PREFIX + VERSION);
  for (const file of FILES) {
    const response = await fetch(file, { cache: "reload" });
    if (!response.ok) throw new Error(`the host has no ${file}`);
    // A browser won't open a page from a response that was redirected, and many hosts redirect `index.html`.
    await cache.put(file, new Response(response.body, { headers: { "content-type": response.headers.get("content-type") ?? "" } }));
  }
  await self.skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + VERSION);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const isFolder = request.url.split(/[?#]/, 1)[0] === self.registration.scope;
  return (await caches.match(isFolder ? "index.html" : request, { cacheName: PREFIX + VERSION, ignoreSearch: true })) ?? fetch(request);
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
