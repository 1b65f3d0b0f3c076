// The page's one way to a room, whether that is on a server or in this browser.

/** @import { Refused, Reply, Request, Update } from "./types.js" */

/**
 * Makes a request, which is carried out only once. It fails only with a `Refusal`. `type` is the reply's.
 * @typedef {<Type extends Reply["type"]>(request: Request, type: Type) => Promise<Extract<Reply, {type: Type}>>} Send
 */

/**
 * Passes on each update, which `show` settles once it has been shown. After a break, the first one is whole. After a
 * refusal it tries again, unless that `isFinal`.
 * @typedef {(show: (update: Update) => Promise<void>, isFinal: (refusal: Refusal) => boolean) => void} Listen
 */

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
