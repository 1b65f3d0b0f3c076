// The family's record.

import { html } from "../ui/dom.js";
import { sections } from "../ui/sections.js";
import { fillFrom } from "../ui/sheet.js";
import { ask, hasRecord, words } from "../welcome.js";

/** Every save has to be played again for it, so it is asked for only when its fold is opened. */
export function recordFold() {
  const body = html("div", { role: "status" }, words.page_reviewing);
  const fold = html("details", { class: "drawer record" }, html("summary", {}, words.page_record), body);
  const show = () => fillFrom(body, ask({ type: "record" }, "sheet"), ({ sheet }) => sections(sheet));
  fold.addEventListener("toggle", show, { once: true });
  return hasRecord && fold;
}
