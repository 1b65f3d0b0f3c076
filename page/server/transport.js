// The page's one WebSocket. It lasts through locked phones, lost Wi-Fi and restarts by connecting again and repeating
// whatever is unanswered. Its address is relative, so it also works under a proxy's path.

/** @import { Connection } from "../connection.js" */
/** @import { Hello, Letter, Message, Update } from "../types.js" */
import { Exchange, Refusal, secret } from "../connection.js";
import { recall, remember } from "../memory.js";
import { part } from "../ui/dom.js";
import { chosenLanguage } from "../ui/language.js";
import { words } from "../welcome.js";

/** A dead socket can look open for minutes. The server writes every four seconds, so this much silence means that. */
const SILENCE_MS = 10_000;
const RETRY_AFTER_MS = 1000;
/** The server hangs up on a longer message. */
const MOST_BYTES = 256 << 10;

/**
 * The room that the page is in, if any.
 * @type {{room: string, token: string, show: (update: Update) => void, isFinal: (why: Refusal) => boolean} | undefined}
 */
let visit;
/** @type {WebSocket | undefined} */
let socket;
let [timer, heardAt] = [0, 0];
/** The last step that the page has shown. */
let shown = 0;
const exchange = new Exchange(post);

export const { send } = exchange;

/** Connects afresh, in the language that is chosen now. */
export function reconnect() {
  hangUp();
  const opened = new WebSocket(new URL("api/page", location.href).href.replace("http", "ws"));
  let unread = "";
  socket = opened;
  expectWord();
  opened.onclose = fail;
  opened.onopen = () => {
    /** @type {Hello} */
    const hello = { room: visit?.room ?? null, token: visit?.token ?? null, language: chosenLanguage ?? null };
    opened.send(JSON.stringify(hello));
    if (document.hidden) attend();
    exchange.postAgain();
  };
  opened.onmessage = ({ data }) => {
    expectWord();
    unread += data;
    if (!unread.endsWith("\n")) return;
    const line = unread.trim();
    unread = "";
    read(line ? JSON.parse(line) : undefined);
  };
}

/**
 * @param {string} room
 * @param {AbortSignal} leaving
 * @returns {Connection}
 */
export function connect(room, leaving) {
  const name = encodeURIComponent(room);
  // The token is stored before its first use, so no lost reply can lose a seat.
  const key = recall(`key:${name}`) ?? { token: secret() };
  remember(`key:${name}`, key);
  return {
    name,
    home: { href: "./", label: words.page_new_room },
    send,
    listen(onUpdate, isFinal) {
      const show = async (/** @type {Update} */ update) => {
        if (update.you.is_seated) remember("lastRoom", name);
        if (leaving.aborted) return;
        await onUpdate(update);
        shown = update.room.step;
        if (update.room.plays_itself) attend();
      };
      visit = { room, token: key.token, show, isFinal };
      reconnect();
    },
  };
}

/** @param {Message} message */
function post(message) {
  const text = JSON.stringify(message);
  const refused = /** @type {const} */ ({ message: words.page_too_long, field: null, kind: "refused" });
  if (new Blob([text]).size > MOST_BYTES) exchange.read({ type: "refused", id: message.id, refused });
  else if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {Letter} [letter] */
function read(letter) {
  if (letter?.type === "refused" && letter.id === null) {
    if (visit && !visit.isFinal(new Refusal(letter.refused))) return fail();
    hangUp();
  }
  part("offline").toggleAttribute("hidden", true);
  if (letter?.type === "update") visit?.show(letter);
  else if (letter) exchange.read(letter);
}

function expectWord() {
  clearTimeout(timer);
  [timer, heardAt] = [setTimeout(fail, SILENCE_MS), Date.now()];
}

function fail() {
  hangUp();
  part("offline").hidden = false;
  timer = setTimeout(reconnect, RETRY_AFTER_MS);
}

function hangUp() {
  clearTimeout(timer);
  if (socket) Object.assign(socket, { onclose: null, onopen: null, onmessage: null }).close();
  socket = undefined;
}

function attend() {
  if (visit) exchange.mention({ type: "attend", is_in_view: !document.hidden, shown });
}

// A phone's timers stand still while it sleeps.
document.addEventListener("visibilitychange", () =>
  socket && Date.now() - heardAt > SILENCE_MS ? reconnect() : attend(),
);
for (const change of ["online", "offline"]) addEventListener(change, () => socket && reconnect());
