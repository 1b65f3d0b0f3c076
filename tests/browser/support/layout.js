/**
 * Runs in the page, and lists what cannot be read there: small, cut or overlapping text, sideways scrolling, and
 * things that hide others.
 * @returns {string[]}
 */
export function layoutFaults() {
  const SMALLEST_PX = 14;
  /** These hold only labels of a word or two, which a tap or a sentence nearby spells out. */
  const LABELS = ".square, .tool, .player small, svg";
  const FRAMES = ".button, .player, .square, .middle, .card, .panel, .bottom-panel, .sheet, #app";
  /** These lie over what scrolls beneath them. */
  const LAYERS =
    ".players, .question .buttons, .is-banking .question, .bottom-panel, .form-end, .list-top, .sheet-body, #screen";
  const LONGEST_BOT_NAME = 8;

  const faults = new Set();
  const root = /** @type {Element} */ (document.querySelector("dialog[open]") ?? document.body);
  const all = (/** @type {string} */ selector) => [...root.querySelectorAll(selector)];
  const boxOf = (/** @type {Element} */ element) => element.getBoundingClientRect();
  /** @type {(a: DOMRect, b: DOMRect, slack?: number) => boolean} */
  const overlap = (a, b, slack = 0.5) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  /** @type {(node: Node, start: number, end: number) => DOMRect[]} */
  const linesOf = (node, start, end) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()];
  };

  /** @type {{node: Text, line: DOMRect, slack: number, layer: Element | null}[]} */
  const written = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    const [text, parent] = [node.data, /** @type {Element} */ (node.parentElement)];
    if (!text.trim() || !parent.checkVisibility() || parent.closest(".unseen, #flights, .track")) continue;
    // The stage puts its oldest pictures out of sight, each whole.
    const [chip, chips] = [parent.closest(".chips > div"), parent.closest(".chips")];
    if (chip && chips && chip !== chips.firstElementChild && !overlap(boxOf(chip), boxOf(chips))) continue;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    if (size < SMALLEST_PX && !parent.closest(LABELS)) faults.add(`${size}px: ${text}`);
    for (const { index, 0: sum } of text.matchAll(/₹[\d,]*\d/g)) {
      if (linesOf(node, index, index + sum.length).length > 1) faults.add(`a sum is broken: ${text}`);
    }
    // Of a long name, a player's tile shows the beginning.
    const isAbridged = parent.matches(".player bdi") && text.length > LONGEST_BOT_NAME;
    for (const line of linesOf(node, 0, isAbridged ? 2 : text.length)) {
      let scrolls = false;
      for (let frame = /** @type {Element | null} */ (parent); frame; frame = frame.parentElement) {
        const [{ overflowY }, { left, right, top, bottom }] = [getComputedStyle(frame), boxOf(frame)];
        scrolls ||= overflowY === "auto";
        if (overflowY === "visible" && !frame.matches(FRAMES)) continue;
        const slack = parent.closest(LABELS) ? size / 4 : 1;
        const spill = Math.max(
          left - line.left,
          line.right - right,
          ...(scrolls ? [] : [top - line.top, line.bottom - bottom]),
        );
        if (spill > slack) faults.add(`cut by ${frame.tagName}.${frame.className}: ${text}`);
        if (frame === root) break;
      }
      written.push({ node, line, slack: size * 0.4, layer: parent.closest(LAYERS) });
    }
  }
  for (const [index, a] of written.entries()) {
    for (const b of written.slice(0, index)) {
      if (a.node !== b.node && a.layer === b.layer && overlap(a.line, b.line, Math.max(a.slack, b.slack)))
        faults.add(`${a.node.data} overlaps ${b.node.data}`);
    }
  }

  for (const box of [document.documentElement, ...all("#screen, .sheet-body, .setting input")]) {
    if (box.scrollWidth > box.clientWidth) faults.add(`${box.tagName} scrolls sideways`);
  }
  const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  for (const list of root.querySelectorAll("select")) {
    const chosen = list.selectedOptions[0]?.text ?? "";
    ruler.font = getComputedStyle(list).font;
    if (list.checkVisibility() && ruler.measureText(chosen).width > list.clientWidth - 20)
      faults.add(`cut by a list: ${chosen}`);
  }
  if (document.querySelector("main")?.clientHeight === 0) faults.add("the screen has collapsed");
  for (const [above, below] of [
    [".pawn", ".band > svg, .middle"],
    [".notice, #offline", ".bar, #screen, .sheet-top, .sheet-body"],
    [".bottom-panel", ".middle"],
  ]) {
    const hides = all(above).some((one) => all(below).some((other) => overlap(boxOf(one), boxOf(other))));
    if (hides) faults.add(`${above} hides ${below}`);
  }
  for (const control of all(".game .die, .question .buttons > :first-child")) {
    if (boxOf(control).bottom > innerHeight && innerHeight > innerWidth)
      faults.add(`off the screen: ${control.outerHTML}`);
  }
  return [...faults];
}
