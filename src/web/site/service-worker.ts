// Caches the site's files and serves them, so the game opens with no network.
// Each version has its own cache. The old one is deleted only once the new one is complete.

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. A new version changes this file, which is how a browser notices it. */
declare const VERSION: string;
declare const FILES: readonly string[];

const PAGE = "index.html";
const FOLDER = self.registration.scope;
/** All sites on a host share its caches. No address holds a space, so no other folder starts so. */
const CACHE_PREFIX = `pico-fermi-bagel ${FOLDER} `;
const CACHE = CACHE_PREFIX + VERSION;

self.addEventListener("install", (event) => {
  // An open page needs no further file, so there is no reason to wait until it is closed.
  event.waitUntil(cacheFiles().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));

self.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address === FOLDER ? PAGE : FILES.find((name) => FOLDER + name === address);
  if (file && event.request.method === "GET") event.respondWith(respond(event, file));
});

async function respond(event: FetchEvent, file: string): Promise<Response> {
  const cached = await caches.match(file, { cacheName: CACHE }).catch(() => undefined);
  if (cached) return cached;
  // Another site on this host may have cleared every cache.
  event.waitUntil(cacheFiles());
  return fetch(event.request);
}

/** If this fails, the browser keeps the old worker, and tries again at its next check. */
async function cacheFiles(): Promise<void> {
  const responses = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file, index) => cache.put(file, responses[index])));
  // No worker can answer for its folder's address without the last slash. But the host redirects
  // that address, and once a browser has seen the redirect, it follows it offline too.
  await fetch(FOLDER.slice(0, -1)).catch(() => undefined);
}

async function download(file: string): Promise<Response> {
  // The browser's own cache may still hold the last version.
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  // The page ends with its version. An old page, half a page or a filter's notice lacks it.
  const isValid = response.ok && (file !== PAGE || (await body.text()).includes(VERSION));
  if (!isValid) throw new Error(`The host does not have this version's ${file}.`);
  // Some hosts redirect index.html, and a browser will not open a response that remembers that.
  return new Response(body, { headers: response.headers });
}

async function deleteOldCaches(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
}
