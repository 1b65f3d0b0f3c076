// A board that is being edited. Each change is kept at once, and the core then says what it comes to.

/** @import { Design, Editor, Part } from "../types.js" */
import { complain } from "../ui/notices.js";
import { keep, run } from "./shelf.js";

export class Work {
  /** What the core made of the design, which may have changed since. @type {Editor | undefined} */
  view;
  /** The part whose form is wanted. @type {number | null} */
  open = null;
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
    return this.design.parts.findIndex((part) => part.id === id);
  }

  /** @param {(design: Design) => unknown} edit */
  change(edit) {
    edit(this.design);
    keep(this.id, this.design);
    this.refresh();
  }

  /** Puts a part after the one with this id, or else last. @type {(part: Part, after?: number) => void} */
  add(part, after) {
    if (this.indexOf(part.id) >= 0) return;
    this.change(({ parts }) =>
      parts.splice(after === undefined ? parts.length : this.indexOf(after) + 1, 0, structuredClone(part)),
    );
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
