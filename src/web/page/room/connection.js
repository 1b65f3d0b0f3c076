// Keeps a room's event stream open through locked phones, lost Wi-Fi and restarts.
//
// A dead stream can look open for minutes. So the page also calls in every few seconds, which shows the others that it
// is there, and shows the page whether it has fallen behind.

/** @import { Message } from "../types.js" */
/** @import { Room } from "./room.js" */
import { Refusal, credentials } from "../api.js";

const CALL_EVERY_MS = 4000;
const RETRY_AFTER_MS = 1000;
/** A step that the server has made should have arrived within this time. */
const OVERDUE_MS = 1500;

/**
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage
 * @property {(away: number[]) => void} onPresence
 * @property {(trouble: Refusal | undefined) => void} onStatus
 */

export class Connection {
  /** @type {number | undefined} */
  #seen;
  /** @type {AbortController | undefined} */
  #stream;
  /** @type {number | undefined} */
  #nextCall;
  #isClosed = false;

  /**
   * @param {Room} room
   * @param {Listener} listener
   */
  constructor(room, listener) {
    this.room = room;
    this.listener = listener;
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.callIn()));
    addEventListener("online", () => this.callIn());
    addEventListener("offline", () => this.callIn());
    this.callIn();
  }

  async callIn() {
    if (this.#isClosed) return;
    this.#callAfter(CALL_EVERY_MS);
    try {
      const { step, away } = await this.room.request("page", "presence", {});
      const isBehind = () => (this.#seen ?? 0) < step;
      this.listener.onPresence(away);
      if (this.#stream) setTimeout(() => isBehind() && this.#listen(), OVERDUE_MS);
      else if (isBehind() || !document.hidden) this.#listen();
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Forgets what has been seen, so that the next message is a recap. */
  startAfresh() {
    this.#seen = undefined;
    this.#hangUp();
    this.#callAfter(RETRY_AFTER_MS);
  }

  close() {
    this.#isClosed = true;
    this.#hangUp();
  }

  async #listen() {
    this.#hangUp();
    this.#stream = new AbortController();
    const { signal } = this.#stream;
    const resume = this.#seen === undefined ? undefined : { "Last-Event-ID": String(this.#seen) };
    try {
      const headers = { ...credentials(this.room.key?.token), ...resume };
      const response = await fetch(`api/rooms/${this.room.name}/events`, { headers, signal });
      if (!response.ok || !response.body) throw new Refusal(response.status, (await response.json()).message);
      this.listener.onStatus(undefined);
      for await (const message of messagesOf(response.body)) {
        this.#seen = message.step;
        this.listener.onMessage(message);
        // A browser allows a site only six connections, which tabs in the background must not use up.
        if (document.hidden) setTimeout(() => document.hidden && this.#hangUp(), OVERDUE_MS);
      }
      throw new Error("the stream has ended");
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#hangUp();
    const refusal = error instanceof Refusal ? error : new Refusal(0, "");
    this.#callAfter(refusal.status === 0 ? RETRY_AFTER_MS : CALL_EVERY_MS);
    this.listener.onStatus(refusal);
  }

  #hangUp() {
    this.#stream?.abort();
    this.#stream = undefined;
  }

  /** @param {number} milliseconds */
  #callAfter(milliseconds) {
    clearTimeout(this.#nextCall);
    this.#nextCall = setTimeout(() => this.callIn(), milliseconds);
  }
}

/**
 * Reads server-sent events by hand, because `EventSource` cannot send a token.
 * @param {ReadableStream<Uint8Array>} body
 * @returns {AsyncGenerator<Message>}
 */
async function* messagesOf(body) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
  }
}
