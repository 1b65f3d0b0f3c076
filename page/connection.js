// The page's one way to a room, whether that is on a server or in this browser.

/** @import { Letter, Message, Refused, Reply, Request, Update } from "./types.js" */

/**
 * Makes a request, which is carried out only once. It fails only with a `Refusal`. `type` is the reply's. Once
 * the `signal` has fired, it is no longer worked on and never settles.
 * @typedef {<Type extends Reply["type"]>(request: Request, type: Type, signal?: AbortSignal) =>
 *   Promise<Extract<Reply, {type: Type}>>} Send
 */

/**
 * Passes on each update, which `show` settles once it has been shown. After a break, the first one is whole. After a
 * refusal it tries again, unless that `isFinal`.
 * @typedef {(show: (update: Update) => Promise<void>, isFinal: (refusal: Refusal) => boolean,
 *   hear: (remark: Remark) => void) => void} Listen
 */

/** @typedef {Extract<Letter, {type: "reaction" | "aside"}>} Remark What is said in a room once, and is no step. */

/**
 * @typedef {object} Connection
 * @property {string} name What this browser remembers the room by.
 * @property {Send} send
 * @property {Listen} listen
 * @property {{href: string, label: string}} home The way to the front page.
 */

export class Refusal extends Error {
  /** @param {Refused} refused */
  constructor({ message, kind, field }) {
    super(message);
    this.kind = kind;
    this.field = field;
  }
}

/** 128 random bits, in hexadecimal. */
export function secret() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Matches the letters from a hub with the messages that they answer. */
export class Exchange {
  /** @type {Map<string, {message: Message, resolve: (reply: never) => void, reject: (why: unknown) => void}>} */
  #unanswered = new Map();

  /** @param {(message: Message) => void} post It may lose a message, if that is then posted again. */
  constructor(post) {
    this.post = post;
  }

  /** @type {Send} */
  send = (request, _type, signal) =>
    new Promise((resolve, reject) => {
      const message = { id: secret(), request };
      this.#unanswered.set(message.id, { message, resolve, reject });
      const withdraw = () => this.#unanswered.delete(message.id) && this.mention({ type: "withdraw", id: message.id });
      signal?.addEventListener("abort", withdraw);
      this.post(message);
    });

  /** For what needs no answer. @param {Request} request */
  mention(request) {
    this.post({ id: secret(), request });
  }

  postAgain() {
    for (const { message } of this.#unanswered.values()) this.post(message);
  }

  /** @param {Letter} letter A refusal with no id is of every message. */
  read(letter) {
    if (letter.type !== "reply" && letter.type !== "refused") return;
    for (const [id, { resolve, reject }] of this.#unanswered) {
      if (id !== (letter.id ?? id)) continue;
      this.#unanswered.delete(id);
      if (letter.type === "reply") resolve(/** @type {never} */ (letter.reply));
      else reject(new Refusal(letter.refused));
    }
  }
}
