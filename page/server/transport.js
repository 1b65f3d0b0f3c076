// The connection to a room on a server. It goes over HTTP, through locked phones, lost Wi-Fi and restarts. Addresses are
// relative, so it also works under a proxy's path.

/** @import { Connection } from "../connection.js" */
/** @import { Reply, Request, Update } from "../types.js" */
import { Refusal } from "../connection.js";
import { recall, remember } from "../memory.js";
import { chosenLanguage } from "../ui/language.js";
import { words } from "../welcome.js";

const PATIENCE_MS = 10_000;
const RETRY_AFTER_MS = 1000;
const CALL_EVERY_MS = 4000;
/** A step that the room has made should have arrived within this time. */
const OVERDUE_MS = 1500;

/** @typedef {{room?: string, token?: string}} Address */

/** The requests and streams that are not getting through. @type {Set<unknown>} */
const failing = new Set();
/** @type {(isOffline: boolean) => void} */
let onConnection = () => {};

/** @param {typeof onConnection} listener */
export function watchConnection(listener) {
  onConnection = listener;
}

/** 128 random bits, in hexadecimal. */
export function secret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} name
 * @param {AbortSignal} leaving
 * @returns {Connection}
 */
export function connect(name, leaving) {
  const room = encodeURIComponent(name);
  // The token is stored before its first use, so no lost reply can lose a seat.
  const key = recall(`key:${room}`) ?? { token: secret() };
  remember(`key:${room}`, key);
  const address = { room, token: key.token };
  return {
    name: room,
    home: { href: "./", label: words.page_new_room },
    send: (request, type) => send(request, type, address),
    listen(show, isFinal) {
      const take = (/** @type {Update} */ update) => {
        if (update.you.is_seated) remember("lastRoom", room);
        show(update);
      };
      listen(address, take, isFinal, leaving);
    },
  };
}

/**
 * Sends a request until it is answered; the room carries it out only once. It fails only with a `Refusal`.
 * @template {Reply["type"]} Type
 * @param {Request} request
 * @param {Type} _type Of the reply.
 * @param {Address} [address]
 * @returns {Promise<Extract<Reply, {type: Type}>>}
 */
export async function send(request, _type, address = {}) {
  const key = secret();
  try {
    for (;;) {
      const reply = await post(request, address, { "Idempotency-Key": key });
      if (reply) return reply;
      report(key, true);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    }
  } finally {
    report(key, false);
  }
}

/**
 * Passes on each update. After a break, the first one is whole.
 *
 * A dead stream can look open for minutes. So the page also calls in every few seconds, which shows the others that it
 * is there, and shows the page whether it has fallen behind.
 * @param {Address} address
 * @param {(update: Update) => void} onUpdate
 * @param {(refusal: Refusal) => boolean} isFinal Otherwise it tries again.
 * @param {AbortSignal} leaving
 */
function listen(address, onUpdate, isFinal, leaving) {
  let [seen, nextCall, isOver] = [-1, 0, false];
  /** @type {AbortController | undefined} */
  let stream;

  function hangUp() {
    stream?.abort();
    stream = undefined;
  }

  /** @param {number} milliseconds */
  function callAfter(milliseconds) {
    clearTimeout(nextCall);
    nextCall = setTimeout(callIn, milliseconds);
  }

  /** @param {unknown} [error] */
  function fail(error) {
    hangUp();
    isOver ||= error instanceof Refusal && isFinal(error);
    report(address, !isOver);
    callAfter(error instanceof Refusal ? CALL_EVERY_MS : RETRY_AFTER_MS);
  }

  async function callIn() {
    if (isOver) return;
    callAfter(CALL_EVERY_MS);
    try {
      const reply = await post({ type: "presence" }, address);
      if (!reply) fail();
      else if (stream) setTimeout(() => seen < reply.step && open(), OVERDUE_MS);
      else if (seen < reply.step || !document.hidden) open();
    } catch (refusal) {
      fail(refusal);
    }
  }

  async function open() {
    hangUp();
    if (isOver) return;
    stream = new AbortController();
    const { signal } = stream;
    try {
      const response = await fetch(`${pathTo(address)}/updates`, { headers: headersFor(address), signal });
      if (!response.ok || !response.body) throw new Refusal(await response.json());
      for await (const update of updatesIn(response.body)) {
        seen = update.room.step;
        report(address, false);
        onUpdate(update);
        // A browser allows a site only six connections, which tabs in the background must not use up.
        if (document.hidden) setTimeout(() => document.hidden && hangUp(), OVERDUE_MS);
      }
      fail();
    } catch (error) {
      if (!signal.aborted) fail(error);
    }
  }

  leaving.addEventListener("abort", () => {
    isOver = true;
    fail();
  });
  document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : callIn()), { signal: leaving });
  for (const change of ["online", "offline"]) addEventListener(change, callIn, { signal: leaving });
  callIn();
}

/**
 * @param {Request} request
 * @param {Address} address
 * @returns {Promise<any>} Nothing if no reply came.
 */
async function post(request, address, more = {}) {
  const headers = { "Content-Type": "application/json", ...headersFor(address), ...more };
  try {
    const options = {
      method: "POST",
      headers,
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    const response = await fetch(pathTo(address), options);
    if (!response.ok) throw new Refusal(await response.json());
    return await response.json();
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
}

/** @param {Address} address */
function pathTo({ room }) {
  return room ? `api/page/${room}` : "api/page";
}

/** @type {(address: Address) => Record<string, string>} */
function headersFor({ token }) {
  return {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(chosenLanguage && { "Accept-Language": chosenLanguage }),
  };
}

/** @type {(what: unknown, isFailing: boolean) => void} */
function report(what, isFailing) {
  if (isFailing) failing.add(what);
  else failing.delete(what);
  onConnection(failing.size > 0);
}

/**
 * Reads server-sent events by hand, because `EventSource` cannot send a token.
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<Update>}
 */
async function* updatesIn(body) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice("data:".length));
  }
}
