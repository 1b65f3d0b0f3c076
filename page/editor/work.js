// A board that is being edited. Each change is kept at once, and the core then says what it comes to.

/** @import { Design, Editor, Part, Removal } from "../types.js" */
import { part } from "../ui/dom.js";
import { complain, notifyUntilPressed } from "../ui/notices.js";
import { words } from "../welcome.js";
import { forgetRule } from "./set-ups.js";
import { keep, offerId, run } from "./shelf.js";

const UNDO_MS = 15_000;

export class Work {
  /** What the core made of the design, which may have changed since. @type {Editor | undefined} */
  view;
  /** The part whose form is wanted. @type {number | null} */
  open = null;
  /** The offer to undo the latest change, if that was a removal. @type {Element | null} */
  #undoing = null;
  #isAsking = false;
  #isOutdated = false;

  /**
   * @param {string} id
   * @param {Design} design
   * @param {(view: Editor) => void} show
   */
  constructor(id, design, show) {
    this.id = id;
    this.design = design;
    this.show = show;
  }

  /** @param {number | null} id */
  indexOf(id) {
    return this.design.parts.findIndex((one) => one.id === id);
  }

  /** @param {(design: Design) => unknown} edit */
  change(edit) {
    this.dropUndo();
    const rules = () => this.design.parts.find(({ role }) => role === "rules")?.values;
    const before = { ...rules() };
    edit(this.design);
    for (const [key, value] of Object.entries(rules() ?? {}))
      if (value !== before[key]) forgetRule(offerId(this.id), key);
    keep(this.id, this.design);
    this.refresh();
  }

  /** Puts a part after the one with this id, or else last. @type {(added: Part, after?: number) => void} */
  add(added, after) {
    if (this.indexOf(added.id) >= 0) return;
    this.change(({ parts }) =>
      parts.splice(after === undefined ? parts.length : this.indexOf(after) + 1, 0, structuredClone(added)),
    );
  }

  /** It can be undone for a while, until something else is done. @param {Removal} removal */
  remove({ parts: ids, notice }) {
    const { parts } = this.design;
    const leave = (/** @type {Part[]} */ left) => this.change((design) => (design.parts = left));
    leave(parts.filter(({ id }) => !ids.includes(id)));
    notifyUntilPressed(notice, words.page_undo, () => leave(parts));
    const shown = part("lasting-notice").lastElementChild;
    this.#undoing = shown;
    setTimeout(() => shown?.remove(), UNDO_MS);
  }

  dropUndo() {
    this.#undoing?.remove();
  }

  /** One question is out at a time, however fast someone types, and only the latest answer is shown. */
  async refresh() {
    this.#isOutdated = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      let editor;
      do {
        this.#isOutdated = false;
        ({ editor } = await run({ type: "show", design: this.design, part: this.open }, "editor"));
      } while (this.#isOutdated);
      this.view = editor;
      this.show(editor);
    } catch (error) {
      complain(error);
    } finally {
      this.#isAsking = false;
    }
  }
}
