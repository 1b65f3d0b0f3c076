// The screen of a running game. It lays out the parts, and acts out each step on them.

/** @import { Edition, GameEvent, Screen } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html, pause } from "../dom.js";
import { fillLog } from "../room/log.js";
import { pawns } from "./pawns.js";
import { playerStrip } from "./players.js";
import { questionDock } from "./question.js";
import { ring } from "./ring.js";
import { stage } from "./stage.js";
import { track } from "./track.js";
import { wallet } from "./wallet.js";

const ROLL_MS = 500;
const HOP_MS = 110;
const LEAP_MS = 550;
const READ_CARD_MS = 1400;
const EVENTS_BESIDE_BOARD = 60;

/**
 * @param {Room} room
 * @returns {Promise<Screen>}
 */
export async function table(room) {
  const { title, layout } = /** @type {Edition} */ (await room.request("page", "edition"));
  const squares = "squares" in layout ? layout.squares : [];
  const board = "squares" in layout ? ring(room, squares) : track(layout);
  const [players, dock, middle] = [playerStrip(room), questionDock(room, squares), stage(room, title, squares)];
  const tokens = pawns(board, room.view.seats.length);
  const holdings = html("div", { class: "holdings" });
  const log = html("section", { class: "panel side-log", tabindex: 0, "aria-label": "Latest events" });

  function update() {
    players.update();
    dock.update();
    middle.update();
    board.mark(room.players, room.view.ask?.player);
    tokens.placeAll(room.players, room.view.ask?.player);
    fill(holdings, wallet(room, squares));
    fillLog(log, room.log.slice(-EVENTS_BESIDE_BOARD));
  }

  /** @param {GameEvent} event */
  async function act(event) {
    if (event.dice) {
      middle.roll(event);
      await pause(ROLL_MS);
    } else if (event.kind === "card") {
      middle.reveal(event);
      await pause(READ_CARD_MS);
    } else if (event.kind === "payment") {
      players.pay(event);
    }
    const path = board.path(event);
    for (const [index, position] of path.entries()) {
      const isLeap = event.kind === "jump" || (index === path.length - 1 && (event.landing ?? position) !== position);
      tokens.move(event.player ?? 0, position, isLeap ? LEAP_MS : HOP_MS);
      await pause(isLeap ? LEAP_MS : HOP_MS);
    }
  }

  /** @param {GameEvent[]} events */
  async function perform(events) {
    dock.lock();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const event of events) await act(event);
  }

  const element = html(
    "div",
    { class: `table ${room.view.edition.game}` },
    html("h1", { class: "unseen" }, title),
    players.element,
    dock.element,
    html("div", { class: "playfield" }, board.element, middle.element),
    holdings,
    log,
  );
  return { element, update, perform };
}
