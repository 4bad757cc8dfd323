// The service worker, which keeps one whole release for playing offline. A new release takes over
// once every tab of the old one is closed. The build fills in the two constants.

const RELEASE = "released";
const FILES = "index.html".split(" ");

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `wuzi ${scope.registration.scope} `;

async function keepRelease() {
  const cache = await caches.open(family + RELEASE);
  await cache.addAll(["./", ...FILES].map((name) => new Request(name, { cache: "no-cache" })));
}

async function dropOtherReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + RELEASE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(request, { cacheName: family + RELEASE, ignoreSearch: true })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(keepRelease()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
