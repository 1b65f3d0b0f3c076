// Builds elements. A string only ever becomes text, so no name can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>} Attributes */

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes `onclick` and the like are listeners, and `--name` is a property for the styles.
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} look Its classes, beside `button`.
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(look, label, onclick, attributes = {}) {
  return html("button", { type: "button", class: `button ${look}`, onclick, ...attributes }, label);
}

/** Has the browser save a file. @type {(name: string, content: string | Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
}

/** @param {string} id One that `index.html` has, or the open sheet. */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Makes an element's children look like these. Those that it has already are kept where they can be, so a control
 * keeps the focus, the finger that is on it and what has been typed in it.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const hadFocus = element.contains(document.activeElement);
  patchChildren(element, html("div", {}, ...children));
  if (hadFocus) rescueFocus(element);
}

/**
 * If the focus has gone with what had it, gives it to the nearest region.
 * @param {Element} near
 */
export function rescueFocus(near) {
  const region = /** @type {HTMLElement | null} */ (near.closest("[tabindex]"));
  if (document.activeElement === document.body) region?.focus({ preventScroll: true });
}

/** Nodes with the same key can stand for each other. A button never becomes another. @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const name = node instanceof HTMLButtonElement ? (node.ariaLabel ?? node.textContent) : node.classList[0];
  return `${node.nodeName} ${node.id || name}`;
}

/** @type {(element: Element, model: Element) => void} */
function patchChildren(element, model) {
  const spare = [...element.childNodes].map((node) => ({ node, key: keyOf(node) }));
  const children = [...model.childNodes].map((wanted) => {
    const key = keyOf(wanted);
    const index = spare.findIndex((old) => old.key === key);
    return index < 0 ? wanted : patch(spare.splice(index, 1)[0].node, wanted);
  });
  for (const { node } of spare) node.remove();
  for (const [index, child] of children.entries()) {
    if (element.childNodes[index] !== child) element.insertBefore(child, element.childNodes[index] ?? null);
  }
}

/** @type {(node: ChildNode, model: ChildNode) => ChildNode} */
function patch(node, model) {
  if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
  if (!(node instanceof Element)) return node;
  const [element, wanted] = /** @type {HTMLInputElement[]} */ ([node, model]);
  for (const name of new Set([...element.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === element.getAttribute(name)) continue;
    // The content security policy forbids the attribute, but not the property.
    if (name === "style") element.style.cssText = value ?? "";
    else if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  [element.onclick, element.onchange] = [wanted.onclick, wanted.onchange];
  if (element.role === "switch") element.checked = wanted.checked;
  patchChildren(element, wanted);
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether an element has to be drawn again, which is then taken to be done. Drawing everything at each step would stall
 * the next motion.
 * @param {Element} element
 * @param {unknown} data All that it is drawn from.
 */
export function isOutdated(element, data) {
  const [before, now] = [drawnFrom.get(element), JSON.stringify(data)];
  drawnFrom.set(element, now);
  return before !== now;
}

/** @typedef {{x: number, y: number, width: number, height: number}} Place Its middle, and its size. */

/** @type {(element: Element) => Place} */
export function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width, height };
}
