// Whose turn it is, and on one's own, the decision with a button for each choice.

/** @import { Choice, Decision, FormOffer, Tap } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { clockFace } from "../company/clock.js";
import { reactButton } from "../company/reactions.js";
import { openHint } from "../room/tools.js";
import { sound } from "../audio/sounds.js";
import { icon } from "../ui/pieces.js";
import { button, fill, html, part } from "../ui/dom.js";
import { announce, notify } from "../ui/notices.js";
import { token } from "../art/token.js";
import { words } from "../welcome.js";
import { answer, answerButton, barring } from "./answer.js";
import { atHandButton, limitButton } from "./at-hand.js";
import { openCorrections } from "./bank.js";
import { facePicker } from "./real-dice.js";
import { openComposer } from "./composer.js";
import { openCards } from "./drawn-card.js";
import { openSites } from "./sites.js";
import { stakePictures } from "./stakes.js";
import { explain } from "../ui/tips.js";

const NO_DECISION = { choices: [], at_hand: [] };

/** @param {Room} room */
export function question(room) {
  const element = html("div", { class: "question" });
  const [pickFaces, clock] = [facePicker(room), room.view.is_shared && clockFace(room)];
  let told = { step: -1, heading: "" };

  function update() {
    const { you, view, pace } = room;
    const decision = view.game?.decision;
    const seat = decision?.seat ?? null;
    // A question that a later step has answered is not put.
    const isAsked = you.is_asked && pace.backlog <= 1;
    const { main, minor, atHand, doors } = controls(room, (isAsked && decision) || NO_DECISION, pickFaces);
    // A lone, plain choice needs no explaining, unless something holds the player back.
    const isLone = decision?.choices.length === 1 || decision?.choices.some((choice) => choice.is_minor);
    const isPlain = isLone && !decision?.is_weighty && !view.game?.table.players[seat ?? 0].hindrance;
    const situation = you.bank?.auction?.advice ?? (isPlain || room.awaitsBot ? "" : decision?.situation);
    // Beside a real board there is no picture, so the whole question is written out.
    const [isWritten, line] = [view.has_real_dice, isAsked && !view.has_real_dice && decision?.line];
    const needsThought = you.may.hint && (decision?.is_weighty || decision?.choices.some((choice) => choice.is_minor));
    const hint = isAsked && needsThought && button("tool", [icon("hint"), words.page_hint], () => openHint(room));
    const skip = room.awaitsBot && button("large skip", [icon("skip"), words.page_skip], () => pace.skip());
    fill(
      element,
      room.recap && html("p", { class: "recap", role: "status" }, room.recap),
      html(
        "div",
        { class: "named" },
        seat !== null && token(seat),
        html("h2", {}, you.heading),
        clock,
        html(
          "div",
          { class: "doors" },
          doors,
          hint,
          doors.length + Number(Boolean(hint)) < 2 && reactButton(room, "tool"),
        ),
      ),
      situation && html("p", { class: isWritten ? "situation" : "situation unseen" }, situation),
      line && html("p", { class: "line", "aria-hidden": "true" }, line),
      decision && !room.awaitsBot && !you.bank?.auction && stakePictures(room, decision.stakes),
      decision && you.status && html("p", { class: "aside" }, you.status),
      html(
        "div",
        { class: "buttons" },
        atHand.length > 0 && html("div", { class: "minor buttons" }, atHand),
        minor.length > 0 && html("div", { class: "minor buttons" }, minor),
        main,
        skip,
        you.remedies.map((remedy) => room.button(remedy, "small remedy")),
      ),
    );

    const isNewTurn = you.heading !== told.heading;
    if (isNewTurn) announce(you.heading);
    if (isAsked && (isNewTurn || view.step !== told.step)) {
      if (situation) announce(situation);
      for (const text of [situation || you.heading, view.game?.guide]) if (text) pace.readAloud(text);
      explain(decision?.tip);
      if (isNewTurn && you.seats[seat ?? 0].is_own && !room.isChanging) sound("turn");
      // Someone whose focus is elsewhere is busy there.
      const focus = document.activeElement;
      const usual = element.querySelector("button.primary") ?? element.querySelector(".answer, .faces button");
      const isIdle = focus === document.body || focus === part("screen") || element.contains(focus);
      if (isIdle && usual instanceof HTMLElement) usual.focus({ preventScroll: true });
    }
    if (isAsked || !you.is_asked) told = { step: view.step, heading: you.heading };
  }

  function hold() {
    for (const control of element.querySelectorAll("[data-step]")) control.ariaDisabled = "true";
    element.querySelector(".recap")?.remove();
  }

  return { element, update, hold };
}

/**
 * The main answers are large, and stay under the thumb. Lesser ones stand above them, and the doors to the player's
 * sites and to a deal beside the heading.
 * @param {Room} room
 * @param {Pick<Decision, "choices" | "at_hand">} decision
 * @param {(choice: Choice) => HTMLElement} pickFaces
 */
function controls(room, { choices: all, at_hand }, pickFaces) {
  const { bank, is_asked, may } = room.you;
  // A limit takes the place of the terminal's keys for bigger bids.
  const choices = all.filter((choice) => !choice.is_minor || choice.amounts || choice.composes);
  const [isGrave, isDebt] = [choices.some(({ grave }) => grave), choices.some(({ sites }) => sites?.is_open)];
  // A grave choice changes places with the deal that could spare the player it. Failing that, a debt's usual answer
  // is the usual way to raise the cash.
  const usual = choices.find((choice) => (isGrave ? choice.composes : choice.is_default));
  const isDoor = (/** @type {Choice} */ choice) => choice !== usual && Boolean(choice.sites || choice.composes);
  const answers = choices.filter((choice) => !isDoor(choice) && !(bank?.auction && choice.is_minor));
  const isMain = (/** @type {Choice} */ choice) => !bank?.auction && (isGrave ? choice === usual : !choice.is_minor);

  const large = (/** @type {Choice} */ choice) =>
    choice.faces > 0 ? pickFaces(choice) : choiceButton(room, choice, choice === usual ? "large primary" : "large");
  const mayCorrect = bank && is_asked && (may.undo || bank.corrections.length > 0);
  const handy = at_hand.map((one) => atHandButton(room, one, isDebt ? "answer large primary" : "small"));
  return {
    main: [
      ...answers.filter(isMain).map(large),
      ...(isDebt ? handy : []),
      bank?.auction && resultButton(room, bank.auction),
    ],
    minor: [
      limitButton(room, choices),
      ...answers.filter((choice) => !isMain(choice)).map((choice) => choiceButton(room, choice, "small")),
      mayCorrect && button("small", `${words.page_put_right}…`, () => openCorrections(room)),
    ].filter(Boolean),
    atHand: isDebt ? [] : handy,
    doors: choices.filter(isDoor).map((choice) => choiceButton(room, choice, "tool")),
  };
}

/** For an auction that was held aloud. @type {(room: Room, form: FormOffer) => HTMLElement} */
function resultButton(room, { title, open }) {
  return button("large primary", `${title}…`, () => room.isChanging || answer(room, { type: "open", open }, title));
}

/** @type {(room: Room, choice: Choice, look: string) => HTMLElement} */
function choiceButton(room, choice, look) {
  const { sites, cards, amounts, composes, grave, label, barred } = choice;
  /** @type {Tap} */
  const tap = { type: "choice", index: room.view.game?.decision?.choices.indexOf(choice) ?? 0 };
  const open =
    (sites && (() => openSites(room, sites.title))) ||
    (cards.length > 0 && (() => openCards(room, label, cards))) ||
    (composes && (() => openComposer(room, label))) ||
    ((amounts || grave) && (() => answer(room, tap, label)));
  if (!open) return answerButton(room, choice, tap, look);
  const isDoor = look === "tool";
  const brief = isDoor && composes && room.view.game?.decision?.stakes.length === 0 ? words.page_deal : label;
  const face = [isDoor && icon(sites ? "city" : "swap"), `${brief}…`];
  return button(look, face, () => (barred ? notify(barred) : open()), {
    ...barring(barred),
    "aria-label": `${label}…`,
  });
}
