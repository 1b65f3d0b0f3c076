// Finding the card that someone has drawn from a real deck.

/** @import { ListedCard } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, html } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { closeSheet } from "../ui/sheet.js";
import { openForQuestion } from "./answer.js";

/** They are in the order of the alphabet. @type {(room: Room, title: string, cards: ListedCard[]) => void} */
export function openCards(room, title, cards) {
  const { compare } = new Intl.Collator(document.documentElement.lang);
  const name = (/** @type {number} */ number) =>
    room
      .tap({ type: "form", word: "card", values: { card: String(number) } }, { type: "submit" })
      .then(closeSheet, complain);
  const rows = [...cards]
    .sort((one, other) => compare(one.text, other.text))
    .map(({ number, text, effect }) =>
      button("row", [html("b", {}, text), html("small", {}, effect)], () => room.isChanging || name(number)),
    );
  openForQuestion(room, title, (body) => body.hasChildNodes() || body.append(...rows));
}
