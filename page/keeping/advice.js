// Leads people to what outlasts a browser's storage: a copy in a file, or an installed app.

/** @import { Child } from "../ui/dom.js" */
/** @import { Games } from "./copy.js" */
import { keptBoards } from "../editor/shelf.js";
import { button, fill, html } from "../ui/dom.js";
import { notifyUntilPressed } from "../ui/notices.js";
import { factList } from "../ui/pieces.js";
import { closeSheet, reloadPage, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { openCopy, saveCopy } from "./copy.js";
import { fileButton } from "./file-button.js";
import { isCopied, isLasting, keeping } from "./lasting.js";

/** A game that has gone on for so long may well be left for another day. */
const LONG_SITTING_MS = 20 * 60_000;

/** What the site has, and a server's page has not. @type {{games: Games, installing: () => Child[]} | undefined} */
let site;

/** @param {NonNullable<typeof site>} added */
export function keepOnSite(added) {
  site = added;
  /** @type {number | undefined} */
  let adviseAt;
  // Whoever closes the page in mid-game never sees the front page's advice.
  keeping.addEventListener("change", async () => {
    adviseAt ??= Date.now() + LONG_SITTING_MS;
    if (Date.now() < adviseAt) return;
    adviseAt = Infinity;
    if (await isAtRisk()) notifyUntilPressed(words.page_may_be_cleared, words.page_keep_safe, openKeeping);
  });
}

/** Storage belongs to an address, and a server's may change whatever the browser has promised. */
async function isAtRisk() {
  return !isCopied() && !(site && (await isLasting()));
}

/**
 * A line that shows for as long as something could be lost.
 * @param {AbortSignal} leaving
 * @param {() => boolean} [hasGames]
 */
export async function keepingAdvice(leaving, hasGames) {
  const text = html("small", {}, site ? words.page_may_be_cleared : words.page_may_be_left_behind);
  const element = html("div", { class: "keeping" }, text, button("small", words.page_keep_safe, openKeeping));
  const update = async () => {
    element.hidden = !((await isAtRisk()) && (hasGames?.() || keptBoards().length > 0));
  };
  keeping.addEventListener("change", update, { signal: leaving });
  await update();
  return element;
}

export function keepingButton() {
  return button("small", words.page_copy_of_all, openKeeping);
}

function openKeeping() {
  const saved = html("div", { class: "group", role: "status" });
  const save = async () => fill(saved, html("p", {}, words.page_copy_saved), counts(await saveCopy(site?.games)));
  openSheet(words.page_keep_safe, [
    html("p", {}, site ? words.page_copy_of_all_advice : words.page_copy_of_boards_advice),
    button("primary", words.page_save_all, save),
    saved,
    fileButton("", words.page_open_copy, bringCopyIn),
    ...(site?.installing() ?? []),
  ]);
}

/** @param {File} file */
export async function bringCopyIn(file) {
  const place = html(
    "div",
    { class: "group", role: "status" },
    html("p", { class: "waiting" }, html("progress", { "aria-label": words.page_open_copy })),
  );
  openSheet(words.page_open_copy, place);
  const dialog = /** @type {HTMLDialogElement} */ (place.closest("dialog"));
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  try {
    const opened = await openCopy(file, site?.games);
    fill(
      place,
      html("p", {}, words.page_copy_opened),
      counts(opened),
      opened.hasLeftGames && html("p", {}, words.page_copy_games_elsewhere),
      button("primary", words.page_done, closeSheet),
    );
    await closed;
    // The settings are read when the page starts.
    if (opened.hasNewSettings) reloadPage();
    else dispatchEvent(new HashChangeEvent("hashchange"));
  } catch (error) {
    fill(place, html("p", { class: "problem" }, /** @type {Error} */ (error).message));
  }
}

/** @param {{games: number, boards: number, damaged?: number}} counted */
function counts({ games, boards, damaged }) {
  const fact = (/** @type {string} */ label, /** @type {number} */ count) => ({ label, value: String(count) });
  return factList([
    ...(site ? [fact(words.page_games, games)] : []),
    fact(words.page_boards, boards),
    ...(damaged ? [fact(words.page_copy_damaged_parts, damaged)] : []),
  ]);
}
