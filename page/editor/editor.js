// The editor's screen: the board as it stands, what is wrong with it, and its parts in lists.

/** @import { Design, Editor, PartList } from "../types.js" */
import { coloured } from "../board/cards.js";
import { keepingAdvice } from "../keeping/advice.js";
import { button, fill, html } from "../ui/dom.js";
import { icon } from "../ui/pieces.js";
import { refreshSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { confirmDiscarding, openSharing, openTrial, play } from "./actions.js";
import { addPart, LONGEST_TEXT, openPart } from "./part.js";
import { picture } from "./picture.js";
import { keptBoard } from "./shelf.js";
import { Work } from "./work.js";

/**
 * @param {string} id
 * @param {Design} design
 * @param {AbortSignal} leaving
 */
export async function editor(id, design, leaving) {
  const work = new Work(id, design, show);
  const name = html("input", {
    value: design.name,
    maxlength: LONGEST_TEXT,
    autocomplete: "off",
    "aria-describedby": "name-problem",
  });
  name.oninput = () => work.change((changed) => Object.assign(changed, { name: name.value }));
  const nameProblem = html("p", { id: "name-problem", class: "problem" });
  const [drawing, verdict, lists] = [picture(work), html("div", { class: "verdict" }), html("div", { class: "lists" })];
  /** The headings of the lists that are unfolded. @type {Set<string>} */
  const unfolded = new Set();

  /** @param {Editor} view */
  function show(view) {
    if (leaving.aborted) return;
    name.ariaInvalid = view.name_problem && "true";
    fill(nameProblem, view.name_problem);
    drawing.update(view);
    fill(
      verdict,
      html("p", { class: view.board ? "aside" : "problem", role: "status" }, view.status),
      view.mistakes.map(({ part, text }) =>
        part === null ? html("p", { class: "problem" }, text) : button("row problem", text, () => openPart(work, part)),
      ),
      view.warnings.map((warning) => html("p", { class: "aside" }, warning)),
    );
    fill(lists, view.lists.map(list));
    refreshSheet();
  }

  /** One part alone is opened at once. @param {PartList} listed */
  function list({ heading, rows, addition, clearing }) {
    if (rows.length === 1 && !addition) return button("", `${heading}…`, () => openPart(work, rows[0].id));
    const isUnfolded = unfolded.has(heading);
    const toggle = () => {
      if (!unfolded.delete(heading)) unfolded.add(heading);
      if (work.view) show(work.view);
    };
    const items = rows.map((row) => {
      const look = `row site ${coloured(row)} ${row.has_problem ? "problem" : ""}`;
      return button(look, [html("b", {}, row.title), html("small", {}, row.detail)], () => openPart(work, row.id));
    });
    return html(
      "div",
      { class: "list" },
      button("fold", heading, toggle, { "aria-expanded": String(isUnfolded) }),
      clearing && button("small", clearing.label, () => work.remove(clearing)),
      isUnfolded && items,
      isUnfolded && addition && button("small", [icon("plus"), addition.label], () => addPart(work, addition.part)),
    );
  }

  // Another tab has the same board open.
  const follow = () => {
    work.dropUndo();
    work.design = keptBoard(id) ?? work.design;
    name.value = work.design.name;
    work.refresh();
  };
  addEventListener("storage", ({ key }) => key?.endsWith(`:${id}`) && follow(), { signal: leaving });
  await work.refresh();

  const ways = [
    button("", words.page_try_it, () => openTrial(work)),
    button("", words.page_send, () => openSharing(work)),
    button("primary", words.page_play, () => play(work)),
  ];
  const others = [
    html("a", { class: "button small", href: "#boards" }, words.page_your_boards),
    button("small", words.page_delete, () => confirmDiscarding(work)),
  ];
  return html(
    "div",
    { class: "editor" },
    html("h1", { class: "unseen" }, words.page_make_board),
    html("div", { class: "naming" }, html("label", { class: "field" }, words.page_board_name, name), nameProblem),
    drawing.element,
    html("section", { class: "panel" }, verdict, lists, html("div", { class: "buttons" }, others)),
    html("section", { class: "bottom-panel" }, await keepingAdvice(leaving), html("div", { class: "buttons" }, ways)),
  );
}
