// One thing that has happened, as a small picture.

/** @import { Goods, Motion, Payment, Told } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "../room/room.js" */
import { token } from "../art/token.js";
import { coloured, deedLabel, squareAt } from "../board/cards.js";
import { html } from "../ui/dom.js";
import { icon, signIcon } from "../ui/pieces.js";

/**
 * None for what the dice and the board show anyway. What has no motions at all stays a sentence.
 * @param {Room} room
 * @param {Told} told
 * @param {number | null} actor Whose turn it is. They stand beside the dice, and so are left out.
 */
export function chip(room, { motions, gist }, actor) {
  if (motions.length === 0) return html("p", { class: "chip is-sentence" }, gist?.text);
  const drawn = motions.find((motion) => motion.type === "draw")?.card;
  if (drawn) return html("p", { class: `drawn kind-${drawn.deck}` }, icon(drawn.deck), drawn.text);

  const who = (/** @type {number | null} */ seat) => seat !== null && seat !== actor && token(seat);
  const where = (/** @type {number | null} */ square) => square !== null && deedLabel(squareAt(room, square));
  const [first] = motions;

  /** @type {(payment: Payment) => Child[]} */
  function paid({ from, to, sum, notes, sign, square }) {
    if (from && to)
      return [token(from.seat), html("b", { class: `passing note-${notes[0].value}` }, sum), token(to.seat)];
    const [purse, look] = from ? [from, "is-loss"] : [to, "is-gain"];
    const place = sign !== "start" && where(square);
    return [
      who(purse?.seat ?? null),
      sign && sign !== "auction" && signIcon(sign),
      place,
      html("b", { class: look }, purse?.change),
    ];
  }

  /** @type {(goods: Goods) => Child} */
  const side = ({ seat, squares, sum }) =>
    html("span", { class: "goods" }, token(seat), squares.map(where), sum && html("b", {}, sum));

  /** @type {(motion: Motion) => Child[]} */
  function parts(motion) {
    switch (motion.type) {
      case "pay":
        return paid(motion);
      case "deed": {
        const taker = motion.to === null ? icon("bank") : token(motion.to);
        return first.type === "pay"
          ? []
          : [html("span", { class: "goods" }, where(motion.square), icon("go_to"), taker)];
      }
      case "set": {
        const colour = coloured(squareAt(room, motion.squares[0]));
        const cards = html("span", { class: `set ${colour}` }, html("i"), html("i"), html("i"));
        return [token(motion.seat), cards, signIcon(motion.is_made ? "yes" : "no")];
      }
      case "offer":
        return [side(motion.sides[0]), icon("swap"), side(motion.sides[1])];
      case "sign": {
        const isAnswer = motion.square === null && ["yes", "no", "auction"].includes(motion.sign);
        const person = isAnswer && motion.seat !== null ? token(motion.seat) : who(motion.seat);
        return [person, signIcon(motion.sign), where(motion.square), motion.figure && html("b", {}, motion.figure)];
      }
      default:
        return [];
    }
  }

  const content = motions.flatMap(parts).filter(Boolean);
  return (
    content.length > 0 &&
    html("p", { class: first.type === "pay" && first.from && first.to ? "chip is-passing" : "chip" }, content)
  );
}
