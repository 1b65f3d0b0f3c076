// The buttons in the top bar, and the sheets that only show something.

/** @import { Section, Sheet } from "../types.js" */
/** @import { Room } from "./room.js" */
import { button, html } from "../ui/dom.js";
import { factList, icon, token } from "../ui/pieces.js";
import { closeSheet, fillFrom, openSheet, sheetClosing } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { openLog } from "./log.js";
import { openMenu } from "./menu.js";

/** @param {Room} room */
export function tools(room) {
  /** @type {(name: string, label: string, open: () => void) => HTMLElement} */
  const tool = (name, label, open) => button("tool", [icon(name), label], open);
  return [
    room.view.game && tool("log", words.page_log, () => openLog(room)),
    room.view.game && tool("show", words.page_show, () => openReading(room, "show", words.page_show_title)),
    tool("rules", words.page_rules, () => openReading(room, "rules", words.page_rules)),
    tool("more", words.page_menu, () => openMenu(room)),
  ];
}

/** It is asked for again at each step. @type {(room: Room, type: "show" | "rules", title: string) => void} */
function openReading(room, type, title) {
  let step = -1;
  openSheet(title, null, (body) => {
    if (step !== room.view.step) fillFrom(body, room.ask({ type }, "sheet"), ({ sheet }) => sections(sheet));
    step = room.view.step;
  });
}

/** @param {Room} room */
export function openHint(room) {
  const { step } = room.view;
  const body = html("div", { class: "hint", role: "status" }, html("p", {}, words.page_thinking));
  openSheet(words.page_hint, body, () => room.view.step === step || closeSheet());
  fillFrom(body, room.ask({ type: "hint" }, "sheet", sheetClosing()), ({ sheet }) => sections(sheet));
}

/** @param {Sheet} sheet */
export function sections(sheet) {
  return sheet.sections.map(section);
}

/** @param {Section} section */
function section({ heading, seat, facts, points }) {
  return html(
    "section",
    { class: "section" },
    heading && html("h3", { class: "named" }, seat !== null && token(seat), heading.text),
    facts.length > 0 && factList(facts),
    points.map(({ marker, text }) =>
      html("p", {}, html("b", { "aria-hidden": !marker && "true" }, marker ?? "•"), html("span", {}, text)),
    ),
  );
}
