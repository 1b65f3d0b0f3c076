// The latest turn: who threw, their dice, and a picture of each thing that came of it. It follows from the log alone,
// so it is the same whether a turn was watched, skipped or reloaded.

/** @import { Game, Told } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { token } from "../art/token.js";
import { squareAt, titleCard } from "../board/cards.js";
import { onShow } from "./turns.js";
import { recall } from "../memory.js";
import { fill, html } from "../ui/dom.js";
import { die, icon } from "../ui/pieces.js";
import { words } from "../welcome.js";
import { chip } from "./chips.js";

/** @typedef {ReturnType<typeof stage>} Stage */

/** @param {Room} room */
export function stage(room) {
  const isBanking = room.view.has_real_dice;
  const [round, thrower, dice] = [html("p", { class: "round" }), html("span"), html("div", { class: "dice" })];
  const hasBank = room.board.type === "ring" && !isBanking;
  const bank = html("span", { class: "bank", title: words.page_bank }, hasBank && icon("bank"));
  const chips = html("div", { class: "chips", "aria-hidden": "true" });
  // Beside a real board, the sentences are what someone has to carry out.
  const sentences = html("div", { class: isBanking ? "sentences" : "sentences unseen" });
  const element = html(
    "div",
    { class: isBanking ? "stage" : "stage scenery" },
    round,
    html("div", { class: "stage-top" }, thrower, dice, bank),
    !isBanking && chips,
    sentences,
  );
  // A child taps the die itself. The button has the guard against stray taps, and the name for screen readers.
  dice.onclick = () => /** @type {HTMLElement | null} */ (document.querySelector(".question .role-throw"))?.click();

  /** @param {boolean} isAhead Whether the log is ahead of the rest of the room. */
  function update(isAhead) {
    const { table, decision } = /** @type {Game} */ (room.view.game);
    const turn = onShow(room.log.entries, room.view).map((entry) => entry.told);
    const thrown = turn[0]?.motions.find((motion) => motion.type === "throw");
    const isToThrow = !isAhead && room.you.is_asked && decision?.choices.some(({ role }) => role === "throw");
    const actor = thrown?.seat ?? null;
    fill(round, table.round);
    fill(thrower, actor !== null && token(actor));
    fill(dice, (thrown?.faces ?? (isBanking ? [] : hasBank ? [5, 1] : [5])).map(die));
    dice.classList.toggle("is-unthrown", !thrown);
    dice.classList.toggle("is-offered", Boolean(isToThrow) && !isBanking);

    // While the question shows how the bidders stand, or what is on offer, that needs no second picture.
    const isAsking = !isAhead && !room.awaitsBot && !room.view.plays_itself;
    const hasStakes = isAsking && Boolean(decision?.stakes.length) && !room.you.bank?.auction;
    const gists = turn.filter((told) => told.gist);
    const lasting = gists.filter((told) => !told.is_fleeting || (told === gists.at(-1) && !hasStakes));
    fill(sentences, lasting.map(sentence));
    if (isBanking) return;
    const isAskedAbout = (/** @type {Told} */ { motions: [first] }) =>
      first?.type === "offer" || (first?.type === "sign" && first.sign === "auction");
    const pictures = lasting
      .filter((told) => !(hasStakes && isAskedAbout(told)))
      .map((told) => chip(room, told, actor));
    const square = isAsking ? (decision?.square ?? null) : null;
    const card = square !== null && titleCard(squareAt(room, square), hasStakes ? 0 : 1);
    // The styles hide the oldest of those that do not fit.
    const newestFirst = [...pictures, card].filter(Boolean).reverse();
    fill(
      chips,
      newestFirst.map((picture, index) => html("div", { id: `chip-${newestFirst.length - index}` }, picture)),
    );
  }

  return { element, dice, bank, chips, update };
}

/** @param {Told} told */
function sentence({ gist, motions, notes }) {
  const deck = motions.find((motion) => motion.type === "draw")?.card.deck;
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
