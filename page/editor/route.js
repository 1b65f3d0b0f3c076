// Which of the editor's screens an address means.

import { fill, html, part } from "../ui/dom.js";
import { showTitle } from "../ui/title.js";
import { words } from "../welcome.js";
import { editor } from "./editor.js";
import { boardList } from "./list.js";
import { adopt, keptBoard, run } from "./shelf.js";

/** The longest board's link is shorter, and the core refuses whatever is cut. */
const LONGEST_LINK = 150_000;

/** The way there from a front page. */
export function editorLink() {
  return html("a", { class: "button small", href: "#boards" }, words.page_make_board);
}

/**
 * @param {URLSearchParams} asked What follows the `#`.
 * @param {AbortSignal} leaving
 * @returns {Promise<HTMLElement | undefined>} None if it means none of them.
 */
export async function editorScreen(asked, leaving) {
  if (!["boards", "board", "edit"].some((key) => asked.has(key))) return;
  showTitle(words.page_your_boards);
  fill(part("tools"));
  let id = asked.get("edit") ?? "";
  const link = asked.get("board")?.slice(0, LONGEST_LINK);
  if (link !== undefined) {
    try {
      id = await adopt((await run({ type: "unpack", link }, "design")).design);
    } catch (error) {
      return boardList(leaving, /** @type {Error} */ (error).message);
    }
    if (!leaving.aborted) history.replaceState(null, "", `#edit=${id}`);
  }
  const design = keptBoard(id);
  return design ? editor(id, design, leaving) : boardList(leaving, id && words.page_board_is_gone);
}
