// The latest turn, whole: its dice, and every sentence of it.

/** @import { Told } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { recall } from "../memory.js";
import { fill, html } from "../ui/dom.js";
import { die, icon } from "../ui/pieces.js";
import { squareAt, titleCard } from "./cards.js";
import { onShow } from "./turns.js";

/**
 * The story is told in the middle of the board as far as it fits, and goes on in `element`. A tap on it moves on.
 * @param {Room} room
 * @param {HTMLElement | undefined} middle Not every board has one, and beside a real board it goes unused.
 */
export function story(room, middle) {
  const top = html("div", { class: "story-top" });
  const [first, rest] = [html("div", { class: "sentences" }), html("div", { class: "sentences" })];
  const element = html("div", { class: "story" }, !middle && top, rest);
  middle?.append(top, first);
  for (const place of [element, middle]) place?.addEventListener("click", () => room.pace.next());
  let isActing = false;

  function draw() {
    const game = room.view.game;
    if (!game || !element.isConnected) return;
    const turn = onShow(room.log.entries, room.view).map((entry) => entry.told);
    const faces = turn[0]?.motions.flatMap((motion) => (motion.type === "throw" ? motion.faces : [])) ?? [];
    fill(
      top,
      html("div", { class: `dice ${isActing ? "is-rolling" : ""}` }, faces.map(die)),
      html("p", {}, game.table.round),
    );

    const gists = turn.filter((told) => told.gist);
    // While the question tells how the bidders stand, the latest bid needs no line.
    const hasStakes = Boolean(game.decision?.stakes.length) && !room.you.bank?.auction;
    const lines = gists.filter((told) => !told.is_fleeting || (told === gists.at(-1) && !hasStakes)).map(sentence);
    if (!middle) return fill(rest, lines);
    const square = isActing && !hasStakes ? null : (game.decision?.square ?? null);
    const title = lines.length === 0 && html("p", { class: "title" }, game.title);
    const picture = square === null ? title : titleCard(squareAt(room, square));
    fill(first, lines, picture);

    // The question repeats a title card's figures, so those give way first.
    const overflows = () => first.scrollHeight > first.clientHeight;
    for (const figure of [...first.querySelectorAll(".facts div")].slice(2).reverse()) if (overflows()) figure.remove();
    if (picture && overflows()) first.lastChild?.remove();
    const spilt = [];
    while (first.lastChild && overflows()) spilt.unshift(first.removeChild(first.lastChild));
    fill(rest, spilt);
  }

  if (middle) new ResizeObserver(() => requestAnimationFrame(draw)).observe(middle);
  return {
    element,

    /** @param {boolean} acting Whether the log is ahead of the rest of the room. */
    update(acting) {
      isActing = acting;
      draw();
    },
  };
}

/** @param {Told} told */
function sentence({ gist, motions, notes }) {
  const deck = motions.flatMap((motion) => (motion.type === "draw" ? [motion.card.deck] : [])).at(0);
  const isTask = motions.some(({ type }) => type === "walk" || type === "leap" || type === "pay");
  const look = deck ? `drawn kind-${deck}` : `told ${isTask ? "is-task" : ""}`;
  return html(
    "p",
    { class: look },
    deck && icon(deck),
    gist?.text,
    notes && recall("notes") && html("small", {}, notes),
  );
}
