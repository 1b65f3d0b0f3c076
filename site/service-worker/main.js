// Serves the site from a cache. The build gives each version its own, so a version is always whole.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The build fills these in. */
const { version, files } = /** @type {{version: string, files: string[]}} */ (JSON.parse("{{build}}"));
/** Several copies of the site may share an origin. */
const PREFIX = `pasa ${worker.registration.scope} `;

worker.addEventListener("install", (event) => {
  const fresh = files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(PREFIX + version).then((cache) => cache.addAll(fresh)));
});

worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(PREFIX) && name !== PREFIX + version;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const cached = caches.match(origin + pathname.replace(/\/index\.html$/, "/"), { cacheName: PREFIX + version });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
