// The middle of the table: the dice, and what came of the latest throw.

/** @import { GameEvent, Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../dom.js";
import { die, icon } from "../pieces.js";
import { gist } from "../room/log.js";
import { titleCard } from "./cards.js";

const MOST_LINES = 3;
/** The dice and the board show these already. */
const UNTOLD = ["throw", "round", "turn_end", "start", "notice", "sites_left"];

/**
 * @param {Room} room
 * @param {string} title
 * @param {Square[]} squares None in Race.
 */
export function stage(room, title, squares) {
  const [round, dice, news] = [
    html("p", { class: "round" }),
    html("div", { class: "dice" }),
    html("div", { class: "news" }),
  ];

  /** @param {GameEvent} event A throw; anything else clears the dice away. */
  function showDice({ dice: faces = [] }) {
    fill(dice, faces.map(die));
  }

  /** @param {GameEvent} event */
  function drawnCard(event) {
    const [heading, ...text] = gist(event).split(": ");
    const top = html("p", { class: "card-top" }, icon(event.deck ?? "chance"), heading);
    return html("div", { class: `card drawn kind-${event.deck}` }, top, html("p", {}, text.join(": ")));
  }

  /** @param {GameEvent[]} turn */
  function outcome(turn) {
    const { ask } = room.view;
    if (ask?.question === "buy" || ask?.question === "build")
      return titleCard(squares[room.players[ask.player].position]);
    const card = turn.find((event) => event.kind === "card");
    const told = turn.filter((event) => !UNTOLD.includes(event.kind ?? "") && event !== card);
    if (told.length === 0 && !card) return html("p", { class: "title" }, title);
    const lines = told.slice(card ? -1 : -MOST_LINES).map((event) => html("p", {}, gist(event)));
    return [card && drawnCard(card), ...lines];
  }

  return {
    element: html("div", { class: "stage" }, dice, news, round),

    update() {
      const latest = room.log.map((event) => event.kind === "throw" || event.kind === "undo").lastIndexOf(true);
      const turn = room.log.slice(Math.max(latest, 0));
      round.textContent = `Round ${room.view.page?.round}`;
      dice.classList.remove("is-rolling");
      showDice(turn[0] ?? {});
      fill(news, outcome(turn));
    },

    /** @param {GameEvent} thrown */
    roll(thrown) {
      dice.classList.add("is-rolling");
      showDice(thrown);
      fill(news);
    },

    /** @param {GameEvent} card */
    reveal(card) {
      fill(news, drawnCard(card));
      news.firstElementChild?.classList.add("is-turning");
    },
  };
}
