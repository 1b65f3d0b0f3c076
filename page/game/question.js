// Whose turn it is, and on one's own, the decision with a button for each choice.

/** @import { Choice, Tap } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { openHint } from "../room/tools.js";
import { chime } from "../ui/chime.js";
import { button, fill, html, part } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { token } from "../ui/pieces.js";
import { words } from "../welcome.js";
import { answer, answerButton, barring } from "./answer.js";
import { openCorrections } from "./bank.js";
import { facePicker } from "./faces.js";
import { openComposer } from "./composer.js";
import { openSites } from "./sites.js";
import { stakeList } from "./stakes.js";
import { explain } from "../ui/tips.js";

/** @param {Room} room */
export function question(room) {
  const element = html("div", { class: "question" });
  const pickFaces = facePicker(room);
  let told = { step: -1, heading: "" };

  function update() {
    const { you, view, pace } = room;
    const decision = view.game?.decision;
    const seat = decision?.seat ?? null;
    const { main, minor } = controls(room, (you.is_asked && decision?.choices) || [], pickFaces);
    // A lone, plain choice needs no explaining, unless something holds the player back.
    const isLone = decision?.choices.length === 1 || decision?.choices.some((choice) => choice.is_minor);
    const isPlain = isLone && !decision?.is_weighty && !view.game?.table.players[seat ?? 0].hindrance;
    const situation = you.bank?.auction?.advice ?? (isPlain ? "" : decision?.situation);
    const next = pace.isWaiting && button("small next", words.page_next, () => pace.next());
    const needsThought = you.may.hint && (decision?.is_weighty || decision?.choices.some((choice) => choice.is_minor));
    const hint = needsThought && button("small hinting", words.page_hint, () => openHint(room));
    fill(
      element,
      html("div", { class: "named" }, seat !== null && token(seat), html("h2", {}, you.heading), next || hint),
      situation && html("p", { class: "situation" }, situation),
      decision && !you.bank?.auction && stakeList(room, decision.stakes),
      decision && you.status && html("p", { class: "aside" }, you.status),
      html(
        "div",
        { class: "buttons" },
        minor.length > 0 && html("div", { class: "minor buttons" }, minor),
        main,
        you.remedies.map((remedy) => room.button(remedy, "small")),
      ),
    );

    const isNewTurn = you.heading !== told.heading;
    if (isNewTurn) announce(you.heading);
    if (you.is_asked && (isNewTurn || view.step !== told.step)) {
      if (situation) announce(situation);
      pace.readAloud(situation || you.heading);
      explain(decision?.tip);
      if (isNewTurn && you.seats[seat ?? 0].is_own && !room.isChanging) chime();
      // Someone whose focus is elsewhere is busy there.
      const focus = document.activeElement;
      const usual = element.querySelector("button.primary") ?? element.querySelector(".answer, .faces button");
      const isIdle = focus === document.body || focus === part("screen") || element.contains(focus);
      if (isIdle && usual instanceof HTMLElement) usual.focus({ preventScroll: true });
    }
    told = { step: view.step, heading: you.heading };
  }

  return { element, update };
}

/**
 * The main answers are large, and stay under the thumb. Any side doors stand above them.
 * @param {Room} room
 * @param {Choice[]} choices
 * @param {(choice: Choice) => HTMLElement} pickFaces
 */
function controls(room, choices, pickFaces) {
  const { bank, is_asked, may } = room.you;
  const small = (/** @type {Choice} */ choice) => choiceButton(room, choice, "small");
  const mayCorrect = bank && is_asked && (may.undo || bank.corrections.length > 0);
  const correcting = mayCorrect
    ? [button("small narrow", `${words.page_put_right}…`, () => openCorrections(room))]
    : [];
  if (bank?.auction) {
    const { title, open } = bank.auction;
    const enter = button(
      "large primary",
      `${title}…`,
      () => room.isChanging || answer(room, { type: "open", open }, title),
    );
    return { main: [enter], minor: [...choices.filter((choice) => !choice.is_minor).map(small), ...correcting] };
  }
  // A grave choice changes places with the deal that could spare the player it.
  const isGrave = choices.some((choice) => choice.grave);
  const hasMinor = choices.some((choice) => choice.is_minor || choice.faces > 0);
  const isMinor = (/** @type {Choice} */ { is_minor, sites, grave, composes }) =>
    isGrave ? grave || !composes : is_minor || (hasMinor && sites?.is_open === false);
  const usual = isGrave
    ? choices.find((choice) => choice.composes)
    : (choices.find((choice) => choice.is_default) ?? choices.find((choice) => choice.sites?.is_open));
  const large = (/** @type {Choice} */ choice) =>
    choice.faces > 0 ? pickFaces(choice) : choiceButton(room, choice, choice === usual ? "large primary" : "large");
  return {
    main: choices.filter((choice) => !isMinor(choice)).map(large),
    minor: [...choices.filter(isMinor).map(small), ...correcting],
  };
}

/** @type {(room: Room, choice: Choice, look: string) => HTMLElement} */
function choiceButton(room, choice, look) {
  const { sites, amounts, composes, grave, label, consequence, barred } = choice;
  if (sites?.is_open) return button(look, sites.title, () => openSites(room, sites.title));
  /** @type {Tap} */
  const tap = { type: "choice", index: room.view.game?.decision?.choices.indexOf(choice) ?? 0 };
  const open =
    (sites && (() => openSites(room, sites.title))) ||
    (composes && (() => openComposer(room, label))) ||
    ((amounts || grave) && (() => answer(room, tap, label)));
  if (!open) return answerButton(room, choice, tap, look);
  const face = [`${label}…`, consequence && html("small", {}, consequence)];
  const shape = `${look.includes("primary") ? "" : "narrow"} ${consequence ? "is-inviting" : ""}`;
  return button(`${look} ${shape}`, face, () => (barred ? notify(barred) : open()), barring(barred));
}
