// The page as a server sends it. It opens the room that the address names, or else the front page.

import { enter } from "./room/playback.js";
import { frontPage } from "./server/front.js";
import { connect, send, watchConnection } from "./server/transport.js";
import { part } from "./ui/dom.js";
import { notify } from "./ui/notices.js";
import { begin, isSupported } from "./welcome.js";

/** @param {string} room */
function moveInto(room) {
  history.replaceState(null, "", `?room=${room}`);
  enter(connect(room));
}

function open() {
  const room = new URLSearchParams(location.search).get("room");
  if (room) enter(connect(room));
  else part("screen").replaceChildren(frontPage(moveInto));
}

if (isSupported()) {
  watchConnection((isOffline) => part("offline").toggleAttribute("hidden", !isOffline));
  begin(send).then(open, (refusal) => notify(refusal.message, "trouble"));
}
