// The screen of a running game. It lays out the parts, and keeps them as the room is.

/** @import { Game } from "../types.js" */
/** @import { Room, Screen } from "../room/room.js" */
import { acting } from "../stage/acting.js";
import { stage } from "../stage/stage.js";
import { html, part } from "../ui/dom.js";
import { SETTLE_MS } from "../ui/taps.js";
import { words } from "../welcome.js";
import { openSquare } from "../board/cards.js";
import { pawns } from "../board/pawns.js";
import { playerTiles } from "./players.js";
import { question } from "../question/question.js";
import { ring } from "../board/ring.js";
import { track } from "../board/track.js";

/**
 * @param {Room} room
 * @returns {Screen}
 */
export function game(room) {
  const board = room.board.type === "ring" ? ring(room.board.squares, (at) => openSquare(room, at)) : track(room.board);
  const isBanking = room.view.has_real_dice;
  const [players, asking, tokens] = [playerTiles(room), question(room), pawns(board, room.view.seats.length)];
  const scene = stage(room);
  const middle = isBanking ? undefined : board.middle;
  middle?.append(scene.element);
  const panel = html(
    "section",
    { class: "bottom-panel turn", "aria-label": words.page_this_turn },
    !middle && scene.element,
    asking.element,
  );
  const playfield = html("div", { class: "playfield" }, board.element);

  function update() {
    const { table, decision } = /** @type {Game} */ (room.view.game);
    panel.classList.toggle("is-own", room.you.is_asked);
    panel.dataset.owner = String(decision?.seat ?? "");
    const asked = decision?.seat ?? null;
    players.update(table, asked);
    tokens.update(
      table,
      asked,
      room.view.seats.map(({ portrait }) => portrait),
    );
    const current = decision?.square ?? (asked === null ? null : table.players[asked].position);
    board.mark(table, current, room.you.is_seated ? table.players[room.you.viewpoint].dangers : []);
    asking.update();
    scene.update(false);
  }

  /** While the page is behind, a tap skips to the present, unless it is the second half of a double tap on an answer. */
  function skipOnTap(/** @type {MouseEvent} */ event) {
    const isOwnControl = /** @type {Element} */ (event.target).closest(".at-hand, .remedy, .skip");
    if (room.pace.backlog === 0 || isOwnControl) return;
    event.preventDefault();
    event.stopPropagation();
    if (performance.now() - room.changedAt > SETTLE_MS) room.pace.skip();
  }
  for (const place of [playfield, panel]) place.addEventListener("click", skipOnTap, true);

  const element = html(
    "div",
    { class: `game is-${room.board.type} ${isBanking ? "is-banking" : ""}` },
    html("h1", { class: "unseen" }, room.view.game?.title),
    players.element,
    playfield,
    html("div", { class: "beside" }, panel),
  );
  if (!isBanking) keepInView(panel, players.element);
  return { element, update, hold: asking.hold, act: acting(room, { scene, board, tokens, players }) };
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
