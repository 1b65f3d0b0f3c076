// A player's own sites, with what can be done with each. The list stays open from move to move.

/** @import { SiteMove, SiteRow } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { button, fill, html } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { answer, barring, openForQuestion } from "./answer.js";
import { coloured, siteMarks, squareAt } from "../board/cards.js";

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
  return moveButton(room, square, moves[0], moves[0].label, `row site ${coloured(squareAt(room, square))}`);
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
      moves.map((move) => moveButton(room, square, move, move.brief, "small stacked")),
    ),
  );
}

/**
 * It stays the same button for as long as it does the same kind of thing to the same site, so the guard against stray
 * taps holds up no run of houses or mortgages.
 * @type {(room: Room, square: number, move: SiteMove, label: string, look: string) => HTMLElement}
 */
function moveButton(room, square, move, label, look) {
  const kindOf = (/** @type {SiteMove} */ { sign }) => (sign === "hotel" ? "house" : sign);
  function tap() {
    const list = room.you.is_asked ? room.view.game?.decision?.choices.find((choice) => choice.sites)?.sites : null;
    const moves = list?.groups.flatMap(({ sites }) => sites).find((site) => site.square === square)?.moves ?? [];
    const index = moves.findIndex((now) => kindOf(now) === kindOf(move));
    const barred = moves[index]?.barred;
    if (barred) notify(barred);
    else if (index >= 0) answer(room, { type: "site", square, index }, label);
  }
  const face = [html("b", {}, label), html("small", {}, move.consequence)];
  return button(`answer ${look}`, face, () => room.inTurn(tap), {
    id: `${kindOf(move)}-${square}`,
    ...barring(move.barred),
  });
}
