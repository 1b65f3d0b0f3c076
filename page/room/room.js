// A room as this device shows it, and the requests that it can make there.

/** @import { Connection } from "../connection.js" */
/** @import { Board, Button, Log, Reply, Request, RoomView, Told, Update, You } from "../types.js" */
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
  /** The step at which each change that was asked for will show. @type {Map<string, number>} */
  #changes = new Map();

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
    return this.#changes.size > 0;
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
   */
  ask(request, type) {
    return this.connection.send(request, type);
  }

  /**
   * Asks for a change, unless the same one is on its way. It fails with a `Refusal`.
   * @param {Request} request
   */
  change(request) {
    return this.#track(JSON.stringify(request), async () => (await this.ask(request, "done")).step);
  }

  /**
   * Like `change`, for what a banker enters whole. The room says which answers that takes, and each is given in turn.
   * @param {string} entry
   */
  enter(entry) {
    let { step } = this.view;
    return this.#track(entry, async () => {
      for (const answer of (await this.ask({ type: "spell_out", entry }, "answers")).answers)
        await this.ask({ type: "answer", step: step++, answer, faces: [] }, "done");
      return step;
    });
  }

  /** @type {(key: string, make: () => Promise<number>) => Promise<void>} `make` gives the step at which it will show. */
  async #track(key, make) {
    if (this.#changes.has(key)) return;
    this.#changes.set(key, Infinity);
    this.pace.catchUp();
    this.redraw();
    try {
      this.#changes.set(key, await make());
    } catch (error) {
      this.#changes.delete(key);
      throw error;
    } finally {
      this.#forgetShownChanges();
      this.redraw();
    }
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
    for (const [key, step] of this.#changes) if (step <= this.view.step) this.#changes.delete(key);
  }
}
