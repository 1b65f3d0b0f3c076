// The page with the core inside it. What follows the address's `#` says what to show, since a file has no other part
// that may change.

/** @import { Call } from "../page/types.js" */
import { editorScreen } from "../page/editor/route.js";
import { wanted } from "../page/editor/shelf.js";
import { enter, replaceScreen } from "../page/room/playback.js";
import { fill, html, part } from "../page/ui/dom.js";
import { showLanguageSwitch } from "../page/ui/language.js";
import { dismissTip } from "../page/ui/tips.js";
import { showTitle } from "../page/ui/title.js";
import { begin, isSupported } from "../page/welcome.js";
import { askCore, chooseLanguage } from "./core.js";
import { frontPage } from "./front.js";
import { askRecord } from "./game-list.js";
import { hasUnstoredMoves } from "./games.js";
import { install } from "./install.js";
import { connect } from "./transport.js";

let visit = new AbortController();
let upgradeIfIdle = () => {};

/** @param {boolean} [isSamePlace] Whether a room that is open is only to be shown again. */
async function route(isSamePlace) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const asked = new URLSearchParams(location.hash.slice(1));
  for (const notices of ["lasting-notice", "notices"]) fill(part(notices));
  if (!isSamePlace) dismissTip();
  const name = asked.get("game") ?? asked.get("replay");
  if (isSamePlace && (name || asked.has("new"))) enter(connect({ type: "return" }, name, signal), signal);
  else if (asked.has("game")) enter(connect({ type: "open" }, name, signal), signal);
  else if (asked.has("replay")) enter(connect({ type: "replay" }, name, signal), signal);
  else if (asked.has("new")) enter(connect(await setUp(asked), null, signal), signal);
  else {
    showTitle();
    const screen = (await editorScreen(asked, signal)) ?? (await frontPage(signal));
    if (signal.aborted) return;
    fill(part("tools"));
    replaceScreen(screen);
    upgradeIfIdle();
  }
}

/**
 * What the address leaves out is as it was last time.
 * @param {URLSearchParams} asked
 * @returns {Promise<Call>}
 */
async function setUp(asked) {
  const [offer, dice] = [asked.get("new"), asked.get("dice")];
  return { type: "set_up", edition: offer ? await wanted(offer) : null, real_dice: dice ? dice === "real" : null };
}

async function start() {
  await begin((request, type) => (request.type === "record" ? askRecord() : askCore(request, type)));
  showLanguageSwitch(() => route(true), chooseLanguage);
  addEventListener("hashchange", () => route());
  addEventListener("beforeunload", (event) => hasUnstoredMoves() && event.preventDefault());
  await route();
  upgradeIfIdle = await install(() => !location.hash && !hasUnstoredMoves());
}

if (isSupported())
  start().catch(() => replaceScreen(html("p", { class: "panel column" }, [...part("broken").childNodes])));
