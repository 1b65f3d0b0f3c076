// The buttons that save a player the list of their sites, or bid after bid.

/** @import { AtHand, Choice } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, html } from "../ui/dom.js";
import { signIcon } from "../ui/pieces.js";
import { answer } from "./answer.js";
import { coloured, squareAt } from "../board/cards.js";

/** @type {(room: Room, handy: AtHand, look: string) => HTMLElement} */
export function atHandButton(room, { label, sum, sign, squares }, look) {
  const [square, isBuilding] = [squareAt(room, squares[0]), sign === "house" || sign === "hotel"];
  const tap = () => {
    const index = room.view.game?.decision?.at_hand.findIndex((now) => String(now.squares) === String(squares)) ?? -1;
    if (index >= 0 && room.you.is_asked) answer(room, { type: "at_hand", index }, label);
  };
  const face = [html("b", {}, signIcon(sign), isBuilding ? square.name : label), html("small", {}, sum)];
  // From house to house it stays the same button, so the guard against stray taps lets each tap through.
  const repeating = { id: `build-${squares}`, "aria-label": `${label} ${sum}` };
  return isBuilding
    ? button(`${look} at-hand ${coloured(square)}`, face, () => room.inTurn(tap), repeating)
    : button(look, face, () => room.isChanging || tap(), {
        "data-step": room.view.step,
        "aria-disabled": room.isChanging && "true",
      });
}

/** Bids for the player as far as many would go. @type {(room: Room, choices: Choice[]) => HTMLElement | null} */
export function limitButton(room, choices) {
  const [most, label] = choices.find((choice) => choice.amounts)?.amounts?.usual_limit ?? [];
  if (!most || room.view.has_real_dice) return null;
  const { step } = room.view;
  const setLimit = () => room.isChanging || room.attempt({ type: "limit", step, most });
  return button("small limit", [signIcon("auction"), label], setLimit, { "data-step": step });
}
