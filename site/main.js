// The page with the core inside it. What follows the address's `#` says what to show, since a file has no other part
// that may change.

import { enter, replaceScreen } from "../page/room/playback.js";
import { fill, html, part } from "../page/ui/dom.js";
import { begin, isSupported } from "../page/welcome.js";
import { askCore } from "./core.js";
import { frontPage } from "./front.js";
import { hasUnstoredMoves } from "./games.js";
import { install } from "./install.js";
import { connect } from "./transport.js";

let visit = new AbortController();
let upgradeIfIdle = () => {};

async function route() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const asked = new URLSearchParams(location.hash.slice(1));
  for (const notices of ["lasting-notice", "notices"]) fill(part(notices));
  if (asked.has("game")) enter(connect({ type: "open" }, asked.get("game"), signal), signal);
  else if (asked.has("replay")) enter(connect({ type: "replay" }, asked.get("replay"), signal), signal);
  else if (asked.has("new"))
    enter(connect({ type: "set_up", edition: asked.get("new") || null }, null, signal), signal);
  else {
    const front = await frontPage(signal);
    if (signal.aborted) return;
    document.title = "pasa";
    fill(part("tools"));
    replaceScreen(front);
    upgradeIfIdle();
  }
}

async function start() {
  await begin(askCore);
  addEventListener("hashchange", route);
  addEventListener("beforeunload", (event) => hasUnstoredMoves() && event.preventDefault());
  await route();
  upgradeIfIdle = await install(() => !location.hash && !hasUnstoredMoves());
}

if (isSupported()) start().catch(({ message }) => replaceScreen(html("p", { class: "panel column" }, message)));
