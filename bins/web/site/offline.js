// The service worker, which keeps one whole release for playing offline. A new release takes over
// as soon as it is whole, since tabs on a phone are never closed. The build fills in the two constants.

const RELEASE = "@release@";
const FILES = "@files@".split(" ");

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const family = `wuzi ${scope.registration.scope} `;

async function keepRelease() {
  const cache = await caches.open(family + RELEASE);
  await cache.addAll(["./", ...FILES].map((name) => new Request(name, { cache: "no-cache" })));
  await scope.skipWaiting();
}

/** To go to the same address would only scroll, so it gets a query, which the page then drops. @param {WindowClient} tab */
function reload(tab) {
  const url = new URL(tab.url);
  url.search = RELEASE;
  tab.navigate(url).catch(console.warn);
}

async function dropOtherReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== family + RELEASE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
  // An old page cannot work with the new files.
  if (old.length) (await scope.clients.matchAll({ type: "window" })).forEach(reload);
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(request, { cacheName: family + RELEASE, ignoreSearch: true })) ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(keepRelease()));
scope.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
