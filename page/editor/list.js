// The boards that this browser keeps, and the ways to a new one.

/** @import { Design } from "../types.js" */
import { offerSummary } from "../lobby/offers.js";
import { button, html } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { openSheet } from "../ui/sheet.js";
import { offers, words } from "../welcome.js";
import { adopt, keptBoards, offerOf, run } from "./shelf.js";

/** More than a board may have, which the core then says. A phone should not read a whole film to find that out. */
const MOST_BYTES = 150_000;

/** @param {string} [problem] Why this is shown instead of what was asked for. */
export function boardList(problem) {
  const kept = keptBoards().map((board) =>
    html("a", { class: "offer", href: `#edit=${board.id}` }, offerSummary(offerOf(board))),
  );
  const models = offers.map((offer) => {
    const onclick = () => run({ type: "begin", offer: offer.id }, "design").then(edit, complain);
    return html("button", { type: "button", class: "offer", onclick }, offerSummary({ ...offer, fit: "" }));
  });
  // With an `accept` for an ending that they do not know, phones grey out every file.
  const picker = html("input", { type: "file", hidden: true });
  picker.onchange = () => bringIn(picker);
  return html(
    "div",
    { class: "boards" },
    html("h1", {}, words.page_your_boards),
    problem && html("p", { class: "problem", role: "alert" }, problem),
    kept.length > 0 && html("section", { class: "panel" }, html("div", { class: "offers" }, kept)),
    html(
      "section",
      { class: "panel" },
      html("h2", {}, words.page_start_from),
      html("div", { class: "offers" }, models),
      button("small", words.page_import_board, () => picker.click()),
      picker,
    ),
  );
}

/** @param {{design: Design}} reply */
function edit({ design }) {
  location.hash = `edit=${adopt(design)}`;
}

/** @param {HTMLInputElement} picker */
async function bringIn(picker) {
  const [file] = picker.files ?? [];
  picker.value = "";
  if (!file) return;
  const refuse = (/** @type {string} */ why) =>
    openSheet(words.page_import_board, html("pre", { class: "file-mistakes", role: "alert" }, why));
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => refuse(words.page_file_unreadable));
  if (!bytes) return;
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  run({ type: "import", file: file.name, base64 }, "design").then(edit, ({ message }) => refuse(message));
}
