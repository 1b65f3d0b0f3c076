// Whose turn it is, and on one's own, the question with a button for each answer.

/** @import { Choice, Square } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { announce, ring } from "../alerts.js";
import { button, fill, html } from "../dom.js";
import { token } from "../pieces.js";
import { standInButton } from "../room/menu.js";
import { closeSheet, isSheetOpen, openSheet } from "../sheet.js";

/** New buttons ignore taps for this long, so that the second of a double tap cannot buy what the first threw for. */
const SETTLE_MS = 500;

/**
 * @param {Room} room
 * @param {Square[]} squares None in Race, where there is nothing to weigh up.
 */
export function questionDock(room, squares) {
  const element = html("section", { class: "dock question", "aria-label": "This turn" });
  /** @type {{step?: number, seat?: number, isAsked?: boolean}} */
  let shown = {};
  let isLocked = false;
  /** @type {number | undefined} */
  let settling;

  /** @param {boolean} locked */
  function setLocked(locked) {
    clearTimeout(settling);
    isLocked = locked;
    for (const answer of document.querySelectorAll(".answer")) answer.ariaDisabled = locked ? "true" : null;
  }

  function settle() {
    setLocked(true);
    settling = setTimeout(() => setLocked(false), SETTLE_MS);
  }

  /** @type {(choice: Choice, look: string) => HTMLElement} */
  function answerButton({ answer, label, consequence }, look) {
    const send = async () => {
      if (isLocked) return;
      setLocked(true);
      closeSheet();
      if (!(await room.answer(answer))) settle();
    };
    const text = [
      html("b", {}, label),
      consequence && html("span", { class: "unseen" }, ": "),
      consequence && html("small", {}, consequence),
    ];
    return button(`answer ${look}`, text, send, { "aria-disabled": isLocked && "true" });
  }

  /** @param {Choice[]} sales */
  function openSales(sales) {
    const { step, page } = room.view;
    const rows = sales.map((sale) => {
      const { kind, colour } = squares[sale.sells ?? 0];
      return answerButton(sale, `row sale kind-${kind} colour-${colour}`);
    });
    openSheet(
      "Sell to the bank",
      [html("p", { class: "aside" }, page?.sale_warning), ...rows],
      () => room.view.step !== step && closeSheet(),
    );
    settle();
  }

  /** @param {Choice[]} choices */
  function answers(choices) {
    const [sales, others] = [
      choices.filter((choice) => choice.sells !== null),
      choices.filter((choice) => choice.sells === null),
    ];
    const isDeal = (/** @type {Choice} */ { answer }) => answer !== "decline" && answer !== "skip";
    const selling =
      others.length === 0
        ? button("primary large", "Choose a site to sell", () => openSales(sales))
        : button("large narrow", "Sell…", () => openSales(sales));
    return html(
      "div",
      { class: "buttons" },
      others.map((choice) => answerButton(choice, isDeal(choice) ? "primary large" : "large")),
      sales.length > 0 && selling,
    );
  }

  /** What can be done about someone's absence, one's own included. @param {number} asked */
  function remedies(asked) {
    const stoodIn = room.ownSeats.filter((seat) => room.view.seats[seat].bot);
    const holdsUp = room.isHost && room.isAway(asked) && !room.view.seats[asked].bot;
    const seats = holdsUp ? [...stoodIn, asked] : stoodIn;
    return (
      seats.length > 0 &&
      html(
        "div",
        { class: "buttons" },
        seats.map((seat) => standInButton(room, seat, "small")),
      )
    );
  }

  function update() {
    const { ask, page, step, seats } = room.view;
    element.classList.toggle("is-own", room.isAsked);
    if (!ask || !page) return fill(element, html("h2", {}, "Game over"));

    const [seat, isAsked] = [ask.player, room.isAsked];
    const isNew = step !== shown.step || isAsked !== shown.isAsked;
    const name = html("bdi", {}, seats[seat].name);
    const heading = html(
      "h2",
      { class: "named" },
      token(seat),
      html("span", {}, isAsked ? ["Your turn, ", name] : ["Waiting for ", name]),
    );
    const situation = squares.length > 0 ? page.situation : "";
    if (isNew) settle();
    fill(
      element,
      heading,
      situation && html("p", { class: "situation" }, situation),
      isAsked && answers(page.choices),
      remedies(seat),
    );
    document.title = `${heading.textContent} · pasa`;

    if (isNew && isAsked) {
      announce(`${heading.textContent}. ${situation}`);
      if (!isSheetOpen()) element.querySelector("button")?.focus({ preventScroll: true });
      if (seat !== shown.seat || !shown.isAsked) ring();
    } else if (seat !== shown.seat) {
      announce(`${heading.textContent}.`);
    }
    shown = { step, seat, isAsked };
  }

  return { element, update, lock: () => setLocked(true) };
}
