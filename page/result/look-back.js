// The board as it stood earlier in a finished game.

/** @import { Portrait, Reply } from "../types.js" */
import { token } from "../art/token.js";
import { pawns } from "../board/pawns.js";
import { ring } from "../board/ring.js";
import { track } from "../board/track.js";
import { html } from "../ui/dom.js";
import { complain, notify } from "../ui/notices.js";

/** @typedef {Extract<Reply, {type: "table"}>} Then */

/**
 * A fold that asks for the board when it is first opened.
 * @type {(summary: (Node | string)[], ask: () => Promise<Then>, portraits: (Portrait | null)[]) => HTMLDetailsElement}
 */
export function lookBack(summary, ask, portraits) {
  const fold = html("details", { class: "drawer look-back" }, html("summary", {}, summary));
  const show = () => ask().then((then) => fold.append(...picture(then, portraits)), complain);
  fold.addEventListener("toggle", show, { once: true });
  return fold;
}

/** @type {(then: Then, portraits: (Portrait | null)[]) => HTMLElement[]} */
function picture({ board, table, square }, portraits) {
  const tell = (/** @type {number} */ at) => notify(drawing.squares?.[at].ariaLabel);
  const drawing = board.type === "ring" ? ring(board.squares, tell) : track(board);
  pawns(drawing, table.players.length).update(table, null, portraits);
  drawing.mark(table, square, []);
  const scores = table.players.map(({ name, score }, seat) =>
    html("span", { class: "named" }, token(seat, portraits[seat]), html("bdi", {}, name), html("b", {}, score)),
  );
  return [html("div", { class: "playfield" }, drawing.element), html("div", { class: "key" }, scores)];
}
