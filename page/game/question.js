// Whose turn it is, and on one's own, the decision with a button for each choice.

/** @import { Choice, Decision } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { openHint } from "../room/tools.js";
import { chime } from "../ui/chime.js";
import { button, fill, html, part } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { token } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { coloured, squareAt } from "./cards.js";
import { askForFaces } from "./faces.js";

/** @param {Room} room */
export function question(room) {
  const element = html("div", { class: "question" });
  let told = { step: -1, heading: "" };

  function update() {
    const { you, view, pace } = room;
    const decision = view.game?.decision;
    const seat = decision?.seat ?? null;
    // A lone, plain choice needs no explaining, unless something holds the player back.
    const isPlain =
      decision?.choices.length === 1 && !decision.is_weighty && !view.game?.table.players[seat ?? 0].hindrance;
    const situation = isPlain ? "" : decision?.situation;
    const next = pace.isWaiting && button("small next", words.page_next, () => pace.next());
    const hint = you.may.hint && decision?.is_weighty && button("small hinting", words.page_hint, () => openHint(room));
    const choices = you.is_asked ? decision?.choices.map((choice) => choiceButton(room, choice)) : null;
    fill(
      element,
      html("div", { class: "named" }, seat !== null && token(seat), html("h2", {}, you.heading), next || hint),
      situation && html("p", { class: "situation" }, situation),
      decision && you.status && html("p", { class: "aside" }, you.status),
      html(
        "div",
        { class: "buttons" },
        choices,
        you.remedies.map((remedy) => room.button(remedy, "small")),
      ),
    );

    const isNewTurn = you.heading !== told.heading;
    if (isNewTurn) announce(you.heading);
    if (you.is_asked && (isNewTurn || view.step !== told.step)) {
      if (situation) announce(situation);
      if (isNewTurn) chime();
      // Someone whose focus is elsewhere is busy there.
      const focus = document.activeElement;
      const usual = element.querySelector("button.primary") ?? element.querySelector(".answer");
      const isIdle = focus === document.body || focus === part("screen") || element.contains(focus);
      if (isIdle && usual instanceof HTMLElement) usual.focus({ preventScroll: true });
    }
    told = { step: view.step, heading: you.heading };
  }

  return { element, update };
}

/** @type {(room: Room, choice: Choice) => HTMLElement} */
function choiceButton(room, choice) {
  const { sites, label } = choice;
  if (!sites) return answerButton(room, choice, choice.is_default ? "large primary" : "large");
  const open = () => openSites(room, choice.answer, sites.title);
  return sites.is_open ? button("large primary", sites.title, open) : button("large narrow", `${label}…`, open);
}

/** @type {(room: Room, choice: {label: string, consequence: string | null, answer: string, barred?: string | null, faces?: number}, look: string) => HTMLElement} */
function answerButton(room, { label, consequence, answer, barred, faces: count }, look) {
  const { step } = room.view;
  const give = (/** @type {number[]} */ faces) => room.attempt({ type: "answer", step, answer, faces });
  const press = () => (barred ? notify(barred) : room.isChanging || (count ? askForFaces(count, give) : give([])));
  const state = { "aria-disabled": (barred || room.isChanging) && "true", "data-step": step };
  return button(`answer ${look}`, [html("b", {}, label), consequence && html("small", {}, consequence)], press, state);
}

/**
 * The list of a choice that picks a site. It stays open from pick to pick, until what is asked changes.
 * @type {(room: Room, answer: string, title: string) => void}
 */
function openSites(room, answer, title) {
  const asked = outline(room.view.game?.decision);
  openSheet(title, null, (body) => {
    const decision = room.view.game?.decision;
    const list = decision?.choices.find((choice) => choice.answer === answer)?.sites;
    if (!list || !room.you.is_asked || outline(decision) !== asked) return closeSheet();
    const rows = list.sites.map((site) =>
      answerButton(room, site, `row site ${coloured(squareAt(room, site.square))}`),
    );
    fill(body, html("p", { class: "list-top" }, list.situation), html("p", { class: "aside" }, list.warning), rows);
  });
}

/** Who is asked, about what, and which choices are open. @param {Decision | null | undefined} decision */
function outline(decision) {
  return String([decision?.seat, decision?.square, decision?.choices.map(({ answer, barred }) => [answer, !barred])]);
}
