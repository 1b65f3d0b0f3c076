// The screen of a running game. It lays out the parts, and acts out each step on them.

/** @import { Game, Motion, Told } from "../types.js" */
/** @import { Room, Screen } from "../room/room.js" */
import { logLines } from "../room/log.js";
import { fill, html, part } from "../ui/dom.js";
import { words } from "../welcome.js";
import { openSquare } from "./cards.js";
import { pawns } from "./pawns.js";
import { playerTiles } from "./players.js";
import { question } from "./question.js";
import { ring } from "./ring.js";
import { story } from "./story.js";
import { explain } from "../ui/tips.js";
import { track } from "./track.js";
import { wallet } from "./wallet.js";

const ROLL_MS = 500;
const HOP_MS = 110;
const LEAP_MS = 550;
const CARD_MS = 1400;
const ENTRIES_BESIDE_BOARD = 40;

/**
 * @param {Room} room
 * @returns {Screen}
 */
export function game(room) {
  const { pace } = room;
  const board = room.board.type === "ring" ? ring(room.board.squares, (at) => openSquare(room, at)) : track(room.board);
  const isBanking = room.view.has_real_dice;
  const [players, asking, telling] = [
    playerTiles(room),
    question(room),
    story(room, isBanking ? undefined : board.middle),
  ];
  const tokens = pawns(board, room.view.seats.length);
  const panel = html(
    "section",
    { class: "bottom-panel turn", "aria-label": words.page_this_turn },
    telling.element,
    asking.element,
  );
  const holdings = html("div", { class: "holdings" });
  const log = html("section", { class: "panel side-log", tabindex: 0, "aria-label": words.page_log });

  function update() {
    const { table, decision } = /** @type {Game} */ (room.view.game);
    panel.classList.toggle("is-own", room.you.is_asked);
    panel.dataset.owner = String(decision?.seat ?? "");
    const asked = decision?.seat ?? null;
    for (const show of [players.update, tokens.update]) show(table, asked);
    board.mark(table, decision?.square ?? (asked === null ? null : table.players[asked].position));
    asking.update();
    telling.update(false);
    fill(holdings, wallet(room, table));
    fill(log, logLines(room.log.entries.slice(-ENTRIES_BESIDE_BOARD)));
  }

  /** @type {(seat: number, position: number, milliseconds: number) => Promise<void>} */
  function move(seat, position, milliseconds) {
    tokens.move(seat, position, milliseconds);
    return pace.pause(milliseconds);
  }

  /** @param {Motion} motion */
  async function animate(motion) {
    if (motion.type === "throw") await pace.pause(ROLL_MS);
    else if (motion.type === "draw") await pace.pause(CARD_MS);
    else if (motion.type === "pay") players.pay(motion);
    else if (motion.type === "leap") await move(motion.seat, motion.to, LEAP_MS);
    else if (motion.type === "walk") {
      for (const position of board.path(tokens.positions[motion.seat], motion.to))
        await move(motion.seat, position, HOP_MS);
    }
  }

  /** @param {Told} told */
  async function act({ gist, motions, is_fleeting, tip }) {
    if (!gist) return;
    telling.update(true);
    if (!is_fleeting) {
      pace.allowFor(gist.text);
      pace.readAloud(gist.text);
    }
    explain(tip);
    if (isBanking || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const motion of motions) await animate(motion);
  }

  const element = html(
    "div",
    { class: isBanking ? "game is-banking" : "game" },
    html("h1", { class: "unseen" }, room.view.game?.title),
    players.element,
    html("div", { class: "playfield" }, board.element),
    html("div", { class: "beside" }, panel, holdings, log),
  );
  if (!isBanking) keepInView(panel, players.element);
  return { element, update, act };
}

/**
 * On a small screen, the board scrolls away to make room for a long question, and comes back after it. A reader who
 * has scrolled further is left alone.
 * @param {HTMLElement} panel
 * @param {HTMLElement} players They scroll away with it, unless a tip is what takes the room.
 */
function keepInView(panel, players) {
  const screen = part("screen");
  let scrolled = 0;
  const watcher = new ResizeObserver(() => {
    if (!panel.isConnected) return watcher.disconnect();
    if (screen.scrollTop > scrolled + 1) return;
    screen.scrollTop = 0;
    const frame = screen.getBoundingClientRect();
    const top = getComputedStyle(players).position === "sticky" ? players.getBoundingClientRect().bottom : frame.top;
    const heading = /** @type {Element} */ (panel.querySelector("h2")).getBoundingClientRect();
    screen.scrollTop = Math.min(panel.getBoundingClientRect().bottom - frame.bottom, heading.top - top);
    scrolled = screen.scrollTop;
  });
  for (const box of [panel, screen]) watcher.observe(box);
}
