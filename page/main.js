// The page as a server sends it. It opens the room that the address names, or else the front page or the editor.

import { editorScreen } from "./editor/route.js";
import { enter, replaceScreen } from "./room/playback.js";
import { frontPage } from "./server/front.js";
import { connect, reconnect, send } from "./server/transport.js";
import { fill, part } from "./ui/dom.js";
import { showLanguageSwitch } from "./ui/language.js";
import { notify } from "./ui/notices.js";
import { showTitle } from "./ui/title.js";
import { begin, isSupported } from "./welcome.js";

let visit = new AbortController();

/** @param {string} room */
function moveInto(room) {
  history.replaceState(null, "", `?room=${room}`);
  show();
}

function roomInAddress() {
  return new URLSearchParams(location.search).get("room");
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const [{ signal }, room, asked] = [visit, roomInAddress(), new URLSearchParams(location.hash.slice(1))];
  fill(part("lasting-notice"));
  if (room) return enter(connect(room, signal), signal);
  showTitle();
  const screen = (await editorScreen(asked, signal)) ?? (await frontPage(moveInto, asked, signal));
  if (!signal.aborted) replaceScreen(screen);
}

function open() {
  // In a room, what follows the `#` is a seat's code.
  addEventListener("hashchange", () => roomInAddress() || show());
  showLanguageSwitch(show, async () => reconnect());
  return show();
}

if (isSupported()) {
  reconnect();
  begin(send).then(open, (refusal) => notify(refusal.message, "trouble"));
}
