// A page that is only read, such as the rules.

/** @import { Section, Sheet } from "../types.js" */
import { token } from "../art/token.js";
import { html } from "./dom.js";
import { factList } from "./pieces.js";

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
