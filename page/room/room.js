// A room as this device shows it, and the requests that it can make there.

/** @import { Connection } from "../connection.js" */
/** @import { Board, Button, CompanyView, Log, Open, Reply, Request, RoomView, Tap, Told, Update, You } from "../types.js" */
import { button, html } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { Pace } from "./pace.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {() => void} update Shows the room as it is.
 * @property {() => void} [hold] Shows at once that no answer is taken for now. Without it, the screen is updated.
 * @property {(told: Told) => Promise<void>} [act] Acts out the log's latest entry, ahead of the update.
 */

export class Room {
  /** The step on show, which can be behind the room's own. No screen exists before the first. */
  view = /** @type {RoomView} */ ({});
  you = /** @type {You} */ ({});
  /** As it is now, even while earlier steps are on show, and when that was heard. None inside one device. */
  company = /** @type {(CompanyView & {heardAt: number}) | null} */ (null);
  board = /** @type {Board} */ ({});
  /** As much of its end as this page has. @type {Log} */
  log = { id: -1, from: 0, entries: [] };
  pace = new Pace();
  /** The step at which each change that was asked for will show. @type {{key: string, step: number}[]} */
  #changes = [];
  /** @type {(() => unknown)[]} */
  #waitingTaps = [];
  /** What has changed for this device's players while they were not watching. It stays until they act. */
  recap = "";
  /** When a change was last asked for. */
  changedAt = -Infinity;

  /**
   * @param {Connection} connection
   * @param {() => void} redraw
   * @param {() => void} hold Shows that a change has been asked for.
   */
  constructor(connection, redraw, hold) {
    this.hold = hold;
    this.connection = connection;
    this.name = connection.name;
    this.redraw = redraw;
  }

  /** Whether a change that this device asked for has yet to show. */
  get isChanging() {
    return this.#changes.length > 0;
  }

  get hasTapsWaiting() {
    return this.#waitingTaps.length > 0;
  }

  /** Whether the next step is a bot's, and needs no waiting for. */
  get awaitsBot() {
    const { game, seats, plays_itself } = this.view;
    const asked = seats?.[game?.decision?.seat ?? -1];
    return !plays_itself && Boolean(asked?.is_bot || asked?.has_stand_in);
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
    [this.recap, this.changedAt] = ["", performance.now()];
    this.pace.catchUp();
    this.hold();
    let reply;
    try {
      reply = await this.ask(request, /** @type {"done" | "prompt"} */ ("done"));
      return reply;
    } finally {
      change.step = reply?.type === "done" ? reply.step : -1;
      this.#forgetShownChanges();
      // Otherwise its step has yet to be shown.
      if (change.step <= this.view.step) this.redraw();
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

  /**
   * For a button that is meant to be tapped again and again. Each tap waits until the one before has shown.
   * @param {() => unknown} tap It has to find its move afresh.
   */
  inTurn(tap) {
    if (!this.isChanging) return tap();
    this.#waitingTaps.push(tap);
    this.pace.catchUp();
  }

  async askWhatChanged() {
    const { changedAt } = this;
    const reply = this.you.is_seated ? await this.ask({ type: "recap" }, "recap").catch(complain) : undefined;
    if (!reply?.line || changedAt !== this.changedAt) return;
    this.recap = reply.line;
    this.pace.readAloud(reply.line);
    this.redraw();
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
    while (!this.isChanging && this.hasTapsWaiting) this.#waitingTaps.shift()?.();
  }
}
