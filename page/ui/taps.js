// The guard against stray taps. For a moment after a control has appeared, moved or been uncovered, a tap on it was
// meant for what was there before, and is ignored. It watches the document, so no screen has to ask for it.

import { placeOf } from "./dom.js";

export const SETTLE_MS = 500;
/** A control that shifts by less is still under the finger that was aimed at it. */
const SHIFT_PX = 12;
/** The taps of a double tap fall within this distance of each other. */
const FINGER_PX = 64;
const CONTROLS = "a, button, label, input, select, summary, dialog";

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Place
 * @property {Point} centre
 * @property {string | null} step A control's `data-step`. When that changes it counts as new, though it looks the same.
 * @property {number} appearedAt
 * @property {number} movedAt
 * @property {Point} [cause] The tap that put it there at once. That surprised no one, so only a repeat of it is stray.
 */

/** The controls that can be reached. @type {Map<Element, Place>} */
let places = new Map();
/** @type {Point | undefined} */
let tapInHand;
let pressedAt = 0;

export function guardTaps() {
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  // A survey measures every control, which would stall a motion. What is `scenery` holds none, and moves none.
  const isScenery = (/** @type {MutationRecord} */ { target, attributeName }) =>
    attributeName === "aria-disabled" ||
    (target instanceof Element ? target : target.parentElement)?.closest(".scenery");
  new MutationObserver((records) => records.every(isScenery) || survey(true)).observe(document.body, changes);
  for (const type of ["scroll", "resize"]) addEventListener(type, () => survey(false), true);
  addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);
  addEventListener("mousedown", judge, true);
  addEventListener("click", judge, true);
  // A key that is held down must not answer question after question.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

/** @param {boolean} isPagesDoing What people scroll or turn themselves, they expect to move. */
function survey(isPagesDoing) {
  const sheet = document.querySelector("dialog[open]");
  const controls = sheet ? [sheet, ...sheet.querySelectorAll(CONTROLS)] : [...document.querySelectorAll(CONTROLS)];
  const placed = controls.map((control) => {
    const [old, centre, step] = [places.get(control), placeOf(control), control.getAttribute("data-step")];
    const change = { movedAt: performance.now(), cause: tapInHand };
    const known = old?.step === step ? old : { centre, step, appearedAt: change.movedAt, ...change };
    const place = { ...known, centre, ...(isPagesDoing && distance(known.centre, centre) > SHIFT_PX && change) };
    return /** @type {const} */ ([control, place]);
  });
  places = new Map(placed);
}

/** @param {MouseEvent} event */
function judge(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  const place = control && places.get(control);
  if (!place) return;
  // A key or a screen reader has no point, and follows a control that only moves.
  const [point, age] =
    event.detail > 0 ? [event, pressedAt - place.movedAt] : [place.centre, event.timeStamp - place.appearedAt];
  if (age < SETTLE_MS && (!place.cause || distance(place.cause, point) < FINGER_PX)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // A blink says that the tap was felt, and may be made again.
    if (control.matches("button")) control.animate({ opacity: [0.5, 1] }, 250);
  } else if (event.type === "click") {
    tapInHand = point;
    setTimeout(() => (tapInHand = undefined));
  }
}

/** @type {(from: Point, to: Point) => number} */
function distance(from, to) {
  return Math.hypot(from.x - to.x, from.y - to.y);
}
