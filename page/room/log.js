// The log, as lines to read.

/** @import { LogEntry } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "./room.js" */
import { button, fill, html } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { token } from "../art/token.js";
import { openSheet, refreshSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";

/**
 * @param {LogEntry[]} entries
 * @param {Child} [above]
 */
export function logLines(entries, above) {
  const lines = entries.flatMap(({ kind, told: { lines, begins_turn: seat } }) =>
    lines.map(({ tone, text }) =>
      html("p", { class: `logged ${kind}-entry tone-${tone}` }, seat !== null && token(seat), text),
    ),
  );
  return html("div", { class: "log" }, above, lines);
}

/** @param {Room} room */
export function openLog(room) {
  openSheet(words.page_log, null, (body) => {
    const earlier = room.log.from > 0 && button("small", words.page_earlier, () => loadEarlier(room));
    fill(body, logLines(room.log.entries, earlier));
  });
}

/** @param {Room} room */
function loadEarlier(room) {
  const before = room.log.from;
  room.ask({ type: "log", before }, "log").then(
    ({ log }) => {
      if (log.id === room.log.id && before === room.log.from)
        room.log = { ...log, entries: [...log.entries, ...room.log.entries] };
      refreshSheet();
    },
    (refusal) => notify(refusal.message, "trouble"),
  );
}
