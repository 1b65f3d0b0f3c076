// Serves the site from a cache. The build gives each version its own, so a version is always whole.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** The build fills these in. The page has the same `version` written in it. */
const { version, files } = /** @type {{version: string, files: string[]}} */ (JSON.parse("{{build}}"));
/** Several copies of the site may share an origin. */
const PREFIX = `pasa ${worker.registration.scope} `;

/**
 * No cache on the way has seen this query, so none answers with an earlier version.
 * @param {string} file
 */
async function fetchFresh(file) {
  const response = await fetch(`${file}?${version}`, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${file} is missing`);
  const body = await response.blob();
  if (file === "./" && !(await body.text()).includes(version)) throw new Error("the page is not of this version");
  // A browser refuses to show a page that is marked as redirected, and a new response has no such mark.
  return new Response(body, { headers: { "Content-Type": body.type } });
}

/** If it fails, the version before stays, and the browser tries again at the next visit. */
async function fillCache() {
  const responses = await Promise.all(files.map(fetchFresh));
  const cache = await caches.open(PREFIX + version);
  await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache()));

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
