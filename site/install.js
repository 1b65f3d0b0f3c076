// Makes a site that is served work offline and install to the home screen. A file needs neither.

import { html } from "../page/ui/dom.js";

/**
 * A new version waits until the page is idle, and then reloads it.
 * @param {() => boolean} isIdle
 * @returns {Promise<() => void>} To be called whenever the page may have become idle.
 */
export async function install(isIdle) {
  const workers = location.protocol.startsWith("http") ? navigator.serviceWorker : undefined;
  // It fails where `index.html` is served without the files beside it.
  const registration = await workers?.register("service-worker.js").catch(() => {});
  if (!workers || !registration) return () => {};
  document.head.append(
    html("link", { rel: "manifest", href: "manifest.json" }),
    html("link", { rel: "apple-touch-icon", href: "icon-192.png" }),
  );

  const own = workers.controller;
  function upgradeIfIdle() {
    if (!isIdle()) return;
    if (own && workers?.controller !== own) location.reload();
    else registration?.waiting?.postMessage("take over");
  }
  const watch = () => registration.installing?.addEventListener("statechange", upgradeIfIdle);
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", upgradeIfIdle);
  watch();
  upgradeIfIdle();
  return upgradeIfIdle;
}
