// A player's own sites, with what can be done with each. The list stays open from move to move.

/** @import { SiteRow } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { fill, html } from "../ui/dom.js";
import { answerButton, openForQuestion } from "./answer.js";
import { coloured, siteMarks, squareAt } from "./cards.js";

/** @type {(room: Room, title: string) => void} */
export function openSites(room, title) {
  openForQuestion(room, title, (body, { choices }) => {
    const list = choices.find((choice) => choice.sites)?.sites;
    if (!list) return;
    const rows = list.groups.flatMap(({ heading, sites }) => [
      heading && html("h3", {}, heading),
      ...sites.map((site) => (list.is_brief ? briefRow(room, site) : row(room, site))),
    ]);
    const warning = list.warning && html("p", { class: "aside" }, list.warning);
    fill(body, html("p", { class: "list-top", role: "status" }, list.situation), warning, rows);
  });
}

/** @type {(room: Room, site: SiteRow) => HTMLElement} */
function briefRow(room, { square, moves }) {
  return answerButton(
    room,
    moves[0],
    { type: "site", square, index: 0 },
    `row site ${coloured(squareAt(room, square))}`,
  );
}

/** @type {(room: Room, site: SiteRow) => HTMLElement} */
function row(room, { square, name, status, moves }) {
  const marks = siteMarks(room.view.game?.table.sites[square]);
  return html(
    "div",
    { id: `own-${square}`, role: "group", "aria-label": name, class: `own-site ${coloured(squareAt(room, square))}` },
    html("p", { class: "named" }, html("b", {}, name), marks, html("small", {}, status)),
    html(
      "div",
      { class: "buttons" },
      moves.map((move, index) =>
        answerButton(room, { ...move, label: move.brief }, { type: "site", square, index }, "small stacked"),
      ),
    ),
  );
}
