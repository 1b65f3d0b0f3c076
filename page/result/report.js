// The closing report.

/** @import { PlayerReport, Report, SeatView } from "../types.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Child } from "../ui/dom.js" */
import { button, html } from "../ui/dom.js";
import { token } from "../art/token.js";
import { icon } from "../ui/pieces.js";
import { fillFrom, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { progressChart, throwsChart } from "./charts.js";

/** @typedef {(seat: number) => Element} TokenOf */

const CONFETTI = 28;

/**
 * @param {Report} report
 * @param {SeatView[]} seats As they are now, which may be in another order than in that game.
 */
export function reportPanels(report, seats) {
  const { standings, chart, earners, deals } = report;
  /** @type {TokenOf} */
  const tokenOf = (seat) => {
    const name = standings.find((player) => player.seat === seat)?.name;
    return token(seat, seats.find((now) => now.name === name)?.portrait ?? null);
  };
  const throws = standings.map((player) =>
    html(
      "div",
      {},
      html("p", { class: "named" }, tokenOf(player.seat), player.throws),
      throwsChart(player, report.totals),
    ),
  );
  const earning = earners.map((earner) => html("li", {}, earner));
  return [
    banner(report, tokenOf),
    panel(
      report.standings_heading,
      html(
        "ol",
        { class: "seats" },
        standings.map((player) => standingRow(player, tokenOf)),
      ),
    ),
    panel(chart.heading, progressChart(chart, standings)),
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
    panel(report.throws_heading, html("div", { class: "throws" }, throws)),
  ];
}

/** Opens the report of the game before this one, if there was one. @param {Room} room */
export function lastResultButton(room) {
  const { last_result: last, game } = room.view;
  if (!last || game?.report) return null;
  return button("row", [html("small", {}, words.page_last_game), html("b", {}, last.headline)], () => {
    const body = html("div", { class: "last-result" });
    openSheet(words.page_last_game, body);
    fillFrom(body, room.ask({ type: "report" }, "report"), ({ report }) => reportPanels(report, room.view.seats));
  });
}

/** @type {(report: Report, tokenOf: TokenOf) => HTMLElement} */
function banner({ headline, winners, explanation }, tokenOf) {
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
