// The closing report.

/** @import { PlayerReport, Report } from "../types.js" */
/** @import { Room } from "../room/room.js" */
/** @import { TokenOf } from "./cast.js" */
/** @import { Child } from "../ui/dom.js" */
import { button, html } from "../ui/dom.js";
import { icon } from "../ui/pieces.js";
import { fillFrom, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { portraitsIn, tokensOf } from "./cast.js";
import { progressChart } from "./charts.js";
import { openReview } from "./review.js";

const CONFETTI = 28;

/**
 * @param {Room} room
 * @param {Report} report
 * @param {number} game The step at which it began.
 */
export function reportPanels(room, report, game) {
  const { standings, chart, earners, deals } = report;
  const tokenOf = tokensOf(portraitsIn(report, room.view.seats));
  const earning = earners.map((earner) => html("li", {}, earner));
  return [
    banner(
      report,
      tokenOf,
      button("", [icon("hint"), words.page_review], () => openReview(room, report, game)),
    ),
    panel(
      report.standings_heading,
      html(
        "ol",
        { class: "seats" },
        standings.map((player) => standingRow(player, tokenOf)),
      ),
    ),
    panel(chart.heading, progressChart(chart, standings, tokenOf)),
    earners.length > 0 && panel(report.earners_heading, html("ol", { class: "earners" }, earning)),
    deals.length > 0 &&
      panel(
        report.deals_heading,
        html(
          "div",
          { class: "group" },
          deals.map((deal) => html("p", {}, deal)),
        ),
      ),
  ];
}

/** Opens the report of the game before this one, if there was one. @param {Room} room */
export function lastResultButton(room) {
  const { last_result: last, game } = room.view;
  if (!last || game?.report) return null;
  return button("row", [html("small", {}, words.page_last_game), html("b", {}, last.headline)], () => {
    const body = html("div", { class: "last-result" });
    openSheet(words.page_last_game, body);
    fillFrom(body, room.ask({ type: "report" }, "report"), ({ report }) => reportPanels(room, report, last.id));
  });
}

/** @type {(report: Report, tokenOf: TokenOf, review: HTMLElement) => HTMLElement} */
function banner({ headline, winners, explanation }, tokenOf, review) {
  const confetti = Array.from({ length: CONFETTI }, (_, index) =>
    html("i", { class: `seat-${index % 4}`, "--across": (index * 37) % 100, "--wait": (index * 7) % 11 }),
  );
  const crowned = winners.map((seat) => html("span", {}, icon("crown"), tokenOf(seat)));
  return html(
    "section",
    { class: "banner patterned" },
    html("div", { class: "confetti", "aria-hidden": "true" }, confetti),
    html("div", { class: "winners" }, crowned),
    html("h1", {}, headline),
    explanation.map((text) => html("p", {}, text)),
    review,
  );
}

/** @type {(heading: string, content: Child) => HTMLElement} */
function panel(heading, content) {
  return html("section", { class: "panel" }, html("h2", {}, heading), content);
}

/** @type {(player: PlayerReport, tokenOf: TokenOf) => HTMLElement} */
function standingRow({ seat, place, name, standing }, tokenOf) {
  const who = html("span", { class: "offer-text" }, html("b", {}, name), html("small", {}, standing));
  return html(
    "li",
    { class: "seat" },
    html("span", { class: `place place-${place}` }, String(place)),
    tokenOf(seat),
    who,
  );
}
