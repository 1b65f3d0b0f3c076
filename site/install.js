// Makes a site that is served work offline and install to the home screen. A file needs neither.

import { askToLast } from "../page/keeping/lasting.js";
import { button, html } from "../page/ui/dom.js";
import { closeSheet } from "../page/ui/sheet.js";
import { words } from "../page/welcome.js";

let canInstall = false;
/** Only Chromium lets a page begin the installation, and only once for each offer. @type {{prompt: () => unknown} | undefined} */
let offer;
addEventListener("beforeinstallprompt", (event) => (offer = /** @type {never} */ (event)));
// Chromium refuses lasting storage to most pages, but grants it to an installed one.
addEventListener("appinstalled", askToLast);

/** The way to installing, unless there is none or it has been gone. */
export function installing() {
  if (!canInstall || matchMedia("(display-mode: standalone)").matches) return [];
  const begin = () => {
    offer?.prompt();
    offer = undefined;
    closeSheet();
  };
  const way = offer ? button("", words.page_install, begin) : html("p", {}, words.page_install_how);
  return [html("h3", {}, words.page_install_advice), way];
}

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
  canInstall = true;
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
