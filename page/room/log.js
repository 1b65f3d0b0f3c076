// The log, as lines to read.

/** @import { LogEntry } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Room } from "./room.js" */
import { button, fill, html } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { token } from "../ui/pieces.js";
import { openSheet, refreshSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";

/** Whether it clears away the turn on show. A turn that is missed is told with the one before. @param {LogEntry} entry */
function beginsTurn({ kind, told }) {
  return kind === "undo" || told.motions.some((motion) => motion.type === "throw");
}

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

/**
 * The latest turn, as far as it has gone. What is done before the next throw takes its place.
 * @param {LogEntry[]} log
 */
export function latestTurn(log) {
  /** Building can go on for a while, and the board shows what has come of it. */
  const MOST_BEFORE_A_THROW = 3;
  const entries = log.filter((entry) => entry.kind !== "notice");
  const turn = entries.slice(Math.max(0, entries.map(beginsTurn).lastIndexOf(true))).map((entry) => entry.told);
  const end = turn.findIndex((told) => told.ends_turn);
  const since = turn.slice(end + 1).filter((told) => told.gist);
  return end >= 0 && since.length > 0 ? since.slice(-MOST_BEFORE_A_THROW) : turn;
}

/**
 * Whether new entries would take the latest turn off the screen.
 * @type {(entries: LogEntry[], log: LogEntry[]) => boolean}
 */
export function replacesTurn(entries, log) {
  const goesOn = entries.some(({ kind, told }) => kind !== "notice" && told.gist);
  return entries.some(beginsTurn) || (goesOn && latestTurn(log).some((told) => told.ends_turn));
}
