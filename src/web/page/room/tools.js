// The buttons in the top bar, and the sheets that only show something.

/** @import { Edition, Fact, Line } from "../types.js" */
/** @import { Room } from "./room.js" */
import { button, html } from "../dom.js";
import { factList, icon, token } from "../pieces.js";
import { fillFrom, openSheet } from "../sheet.js";
import { fillLog } from "./log.js";
import { openMenu } from "./menu.js";

/** @param {Room} room */
export function tools(room) {
  /** @type {(name: string, label: string, open: (room: Room) => void) => HTMLElement} */
  const tool = (name, label, open) => button("tool", [icon(name), label], () => open(room));
  const inGame = room.view.started ? [tool("log", "Log", openLog), tool("show", "Show", openShow)] : [];
  return [...inGame, tool("rules", "Rules", openRules), tool("more", "Menu", openMenu)];
}

/** @param {Room} room */
function openLog(room) {
  openSheet("Log", null, (body) => fillLog(body, room.log));
}

/** @param {Room} room */
function openShow(room) {
  /** @type {(facts: Fact[], seat: number) => HTMLElement} */
  const player = (facts, seat) =>
    html("section", {}, html("h3", { class: "named" }, token(seat), room.view.seats[seat]?.name), factList(facts));
  openSheet("How everyone stands", null, (body) =>
    fillFrom(body, room.request("page", "show"), (/** @type {Fact[][]} */ players) => players.map(player)),
  );
}

/** @param {Room} room */
function openRules(room) {
  const body = html("div", { class: "rulebook" });
  openSheet("Rules", body);
  fillFrom(body, room.request("page", "edition"), (/** @type {Edition} */ edition) => edition.rulebook.map(ruleLine));
}

/**
 * The rulebook is laid out for a terminal: a point begins with a dash, and a card with its total.
 * @param {Line} line
 */
function ruleLine({ text, heading }) {
  if (heading) return html("h3", {}, text);
  const [, total, point] = /^(?:- | *(\d+) {2})?(.*)$/s.exec(text) ?? [];
  return html("p", {}, html("b", { "aria-hidden": !total && "true" }, total ?? "•"), html("span", {}, point));
}
