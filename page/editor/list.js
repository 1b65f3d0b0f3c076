// The boards that this browser keeps, and the ways to a new one.

/** @import { Design } from "../types.js" */
import { bringCopyIn, keepingAdvice, keepingButton } from "../keeping/advice.js";
import { isCopy } from "../keeping/copy.js";
import { fileButton } from "../keeping/file-button.js";
import { offerSummary } from "../lobby/offers.js";
import { html } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { openSheet } from "../ui/sheet.js";
import { offers, words } from "../welcome.js";
import { noteSetUp, setUpOf } from "./set-ups.js";
import { adopt, keptBoards, offerId, offerOf, run } from "./shelf.js";

/** More than a board may have, which the core then says. A phone should not read a whole film to find that out. */
const MOST_BYTES = 150_000;

/**
 * @param {AbortSignal} leaving
 * @param {string} [problem] Why this is shown instead of what was asked for.
 */
export async function boardList(leaving, problem) {
  const kept = keptBoards().map((board) =>
    html("a", { class: "offer", href: `#edit=${board.id}` }, offerSummary(offerOf(board))),
  );
  // A second tap, while the first is on its way, would begin a second board.
  let beginning = Promise.resolve();
  const models = offers.map((offer) => {
    const begin = () =>
      run({ type: "begin", offer: offer.id }, "design")
        .then((reply) => edit(reply, offer.id))
        .catch(complain);
    const onclick = () => (beginning = beginning.then(begin));
    return html("button", { type: "button", class: "offer", onclick }, offerSummary({ ...offer, fit: "" }));
  });
  return html(
    "div",
    { class: "boards" },
    html("h1", {}, words.page_your_boards),
    problem && html("p", { class: "problem", role: "alert" }, problem),
    kept.length > 0 && html("section", { class: "panel" }, html("div", { class: "offers" }, kept)),
    await keepingAdvice(leaving),
    html(
      "section",
      { class: "panel" },
      html("h2", {}, words.page_start_from),
      html("div", { class: "offers" }, models),
      html("div", { class: "buttons" }, fileButton("small", words.page_import_board, bringIn), keepingButton()),
    ),
  );
}

/**
 * @param {{design: Design}} reply
 * @param {string} [model] The offer that it is a copy of, whose house rules and dice it takes over.
 */
async function edit({ design }, model) {
  const id = await adopt(design);
  if (model && !setUpOf(offerId(id)).played) {
    const { rules, realDice } = setUpOf(model);
    noteSetUp(offerId(id), { rules, realDice });
  }
  location.hash = `edit=${id}`;
}

/** A board, or a copy of everything. @param {File} file */
async function bringIn(file) {
  if (await isCopy(file)) return bringCopyIn(file);
  const refuse = (/** @type {string} */ why) =>
    openSheet(words.page_import_board, html("pre", { class: "file-mistakes", role: "alert" }, why));
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => refuse(words.page_file_unreadable));
  if (!bytes) return;
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  run({ type: "import", file: file.name, base64 }, "design")
    .then(edit)
    .catch(({ message }) => refuse(message));
}
