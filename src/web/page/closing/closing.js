// The closing report, and the way to another game.

/** @import { Report, Screen } from "../types.js" */
/** @import { Child } from "../dom.js" */
/** @import { Room } from "../room/room.js" */
import { announce, ring } from "../alerts.js";
import { button, fill, html } from "../dom.js";
import { currentChoice } from "../lobby/offers.js";
import { choose } from "../lobby/settings.js";
import { icon, rupees, token } from "../pieces.js";
import { undoButton } from "../room/menu.js";
import { attempt } from "../room/room.js";
import { progressChart, throwsChart } from "./charts.js";

const CONFETTI = 28;

/**
 * @param {Room} room
 * @returns {Promise<Screen>}
 */
export async function closing(room) {
  const report = /** @type {Report} */ (await room.request("page", "report"));
  const { headline, explanation, headings, earners, figures } = report;
  const winners = room.view.end?.winners ?? [];
  const confetti = Array.from({ length: CONFETTI }, (_, index) =>
    html("i", { class: `seat-${index % 4}`, "--across": (index * 37) % 100, "--wait": (index * 7) % 11 }),
  );
  const banner = html(
    "section",
    { class: "hero felt" },
    html("div", { class: "confetti", "aria-hidden": "true" }, confetti),
    html(
      "div",
      { class: "winners" },
      winners.map((seat) => html("span", {}, icon("host"), token(seat))),
    ),
    html("h1", {}, headline),
    explanation.map(({ text }) => html("p", {}, text)),
  );
  const next = html("section", { class: "dock" });
  const chart = progressChart(figures.standings, room.view.edition.game === "race" ? String : rupees, headings.chart);
  const throws = figures.standings.map((standing, index) =>
    html(
      "div",
      {},
      html("p", { class: "named" }, token(standing.player), report.standings[index].throws),
      throwsChart(standing, figures.fair_dice),
    ),
  );
  const element = html(
    "div",
    { class: "closing" },
    banner,
    panel(headings.standings, standings(room, report)),
    panel(headings.chart, chart),
    earners.length > 0 &&
      panel(
        headings.earners,
        html(
          "ol",
          { class: "earners" },
          earners.map((earner) => html("li", {}, earner)),
        ),
      ),
    panel(headings.throws, html("div", { class: "throws" }, throws)),
    next,
  );
  document.title = `${headline} · pasa`;
  announce(headline);
  if (winners.some((seat) => room.ownSeats.includes(seat))) ring();
  return {
    element,
    update: () =>
      fill(
        next,
        room.isHost ? nextGame(room) : html("p", { class: "waiting" }, `${room.hostName} can start a rematch.`),
      ),
  };
}

/** @type {(heading: string, content: Child) => HTMLElement} */
function panel(heading, content) {
  return html("section", { class: "panel" }, html("h2", {}, heading), content);
}

/**
 * @param {Room} room
 * @param {Report} report
 */
function standings(room, report) {
  const rows = report.figures.standings.map(({ player, place }, index) => {
    const who = html(
      "span",
      { class: "offer-text" },
      html("b", {}, room.view.seats[player].name),
      html("small", {}, report.standings[index].facts),
    );
    return html(
      "li",
      { class: "seat" },
      html("span", { class: `place place-${place}` }, String(place)),
      token(player),
      who,
    );
  });
  return html("ol", { class: "seats" }, rows);
}

/** @param {Room} room */
function nextGame(room) {
  const reopen = () => room.request("page", "reopen", {});
  const rematch = () => attempt(reopen().then(() => room.request("rooms", "start", {})));
  const toLobby = () => attempt(reopen().then(() => choose(room, currentChoice(room.view))));
  return html(
    "div",
    { class: "buttons" },
    button("primary", "Rematch", rematch),
    button("", "Lobby", toLobby),
    undoButton(room, "Undo"),
  );
}
