// The page's one WebSocket. It lasts through locked phones, lost Wi-Fi and restarts by connecting again and repeating
// whatever is unanswered. Its address is relative, so it also works under a proxy's path.

/** @import { Connection, Remark } from "../connection.js" */
/** @import { Hello, Letter, Message, Update } from "../types.js" */
import { Exchange, Refusal, secret } from "../connection.js";
import { recall, remember } from "../memory.js";
import { part } from "../ui/dom.js";
import { chosenLanguage } from "../ui/language.js";
import { words } from "../welcome.js";

/** A dead socket can look open for minutes. The server writes every four seconds, so this much silence means that. */
const SILENCE_MS = 8000;
/** Each try waits twice as long as the last, or up to half as long again, so that a restart is not met by all at once. */
const [FIRST_RETRY_MS, LATEST_RETRY_MS] = [200, 1600];
/** A break that is mended sooner is not worth a word. */
const UNNOTICED_MS = 2000;
/** The server hangs up on a longer message. */
const MOST_BYTES = 256 << 10;

/**
 * The room that the page is in, if any.
 * @type {{room: string, token: string, show: (update: Update) => void, isFinal: (why: Refusal) => boolean,
 *   hear: (remark: Remark) => void} | undefined}
 */
let visit;
/** @type {WebSocket | undefined} */
let socket;
let [timer, heardAt, retryIn, offlineTimer] = [0, 0, FIRST_RETRY_MS, 0];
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
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    /** @type {Hello} */
    const hello = { room: visit?.room ?? null, token: visit?.token ?? null, code, language: chosenLanguage ?? null };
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
    listen(onUpdate, isFinal, hear) {
      const show = async (/** @type {Update} */ update) => {
        if (update.you.is_seated) remember("lastRoom", name);
        if (leaving.aborted) return;
        await onUpdate(update);
        shown = update.room.step;
        if (update.room.plays_itself) attend();
      };
      visit = { room, token: key.token, show, isFinal, hear };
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
  clearTimeout(offlineTimer);
  [retryIn, offlineTimer] = [FIRST_RETRY_MS, 0];
  part("offline").toggleAttribute("hidden", true);
  if (letter?.type === "update") visit?.show(letter);
  else if (letter?.type === "reaction" || letter?.type === "aside") visit?.hear(letter);
  else if (letter) exchange.read(letter);
}

function expectWord() {
  clearTimeout(timer);
  [timer, heardAt] = [setTimeout(fail, SILENCE_MS), Date.now()];
}

function fail() {
  hangUp();
  offlineTimer ||= setTimeout(() => (part("offline").hidden = false), navigator.onLine ? UNNOTICED_MS : 0);
  timer = setTimeout(reconnect, retryIn * (1 + Math.random() / 2));
  retryIn = Math.min(2 * retryIn, LATEST_RETRY_MS);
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
