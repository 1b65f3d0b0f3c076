// A room as this device shows it, and the requests that it can make there.

/** @import { Connection } from "../connection.js" */
/** @import { Board, Button, Log, Open, Reply, Request, RoomView, Tap, Told, Update, You } from "../types.js" */
import { button, html } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { Pace } from "./pace.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} update Shows the room as it is.
 * @property {(told: Told) => Promise<void>} [act] Acts out the log's latest entry, ahead of the update.
 */

export class Room {
  /** The step on show, which can be behind the room's own. No screen exists before the first. */
  view = /** @type {RoomView} */ ({});
  you = /** @type {You} */ ({});
  board = /** @type {Board} */ ({});
  /** As much of its end as this page has. @type {Log} */
  log = { id: -1, from: 0, entries: [] };
  pace = new Pace();
  /** The step at which each change that was asked for will show. @type {{key: string, step: number}[]} */
  #changes = [];

  /**
   * @param {Connection} connection
   * @param {() => void} redraw
   */
  constructor(connection, redraw) {
    this.connection = connection;
    this.name = connection.name;
    this.redraw = redraw;
  }

  /** Whether a change that this device asked for has yet to show. */
  get isChanging() {
    return this.#changes.length > 0;
  }

  /** @param {Update} update All of it but the log. */
  take({ room, you }) {
    [this.view, this.you, this.board] = [room, you, room.board ?? this.board];
    this.#forgetShownChanges();
  }

  /**
   * Makes ready for a stretch of the log to be appended.
   * @param {Log} stretch
   * @returns Those of its entries that are new.
   */
  newEntries({ id, from, entries }) {
    const end = this.log.from + this.log.entries.length;
    if (id === this.log.id && from <= end) return entries.slice(end - from);
    this.log = { id, from, entries: [] };
    return entries;
  }

  /**
   * @template {Reply["type"]} Type
   * @param {Request} request
   * @param {Type} type Of the reply.
   * @param {AbortSignal} [signal] Says that the reply is no longer wanted.
   */
  ask(request, type, signal) {
    return this.connection.send(request, type, signal);
  }

  /**
   * Asks for a change, unless that is what was asked for last and is still on its way. It fails with a `Refusal`.
   * @param {Request} request
   */
  async change(request) {
    const change = { key: JSON.stringify(request), step: Infinity };
    if (this.#changes.at(-1)?.key === change.key) return;
    this.#changes.push(change);
    this.pace.catchUp();
    this.redraw();
    let reply;
    try {
      reply = await this.ask(request, /** @type {"done" | "prompt"} */ ("done"));
      return reply;
    } finally {
      change.step = reply?.type === "done" ? reply.step : -1;
      this.#forgetShownChanges();
      this.redraw();
    }
  }

  /**
   * Like `change`, for a tap, which may lead to a further question instead.
   * @param {Open} open
   * @param {Tap} tap
   */
  tap(open, tap) {
    return this.change({ type: "tap", step: this.view.step, open, tap });
  }

  /** Like `change`, but a refusal becomes a notice. @param {Request} request */
  attempt(request) {
    return this.change(request).catch(complain);
  }

  /**
   * @param {Button | null} offered
   * @param {string} look
   */
  button(offered, look) {
    if (!offered) return null;
    const attributes = { "aria-label": offered.spoken, "data-step": "step" in offered.request && offered.request.step };
    return button(look, offered.label, () => this.attempt(offered.request), attributes);
  }

  homeLink() {
    const { href, label } = this.connection.home;
    return html("a", { class: "button", href }, label);
  }

  #forgetShownChanges() {
    this.#changes = this.#changes.filter(({ step }) => step > (this.view.step ?? 0));
  }
}
