// The review of a finished game, which comes in as it is worked out.

/** @import { Dice, MomentReview, PlayerReview, Report, Review } from "../types.js" */
/** @import { Room } from "../room/room.js" */
/** @import { TokenOf } from "./cast.js" */
import { button, html } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { factList, icon } from "../ui/pieces.js";
import { closeSheet, fillFrom, openSheet, sheetClosing } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { portraitsIn, tokensOf } from "./cast.js";
import { chancesChart, throwsChart } from "./charts.js";
import { lookBack } from "./look-back.js";
import { sharePicture } from "./picture.js";
import { recordFold } from "./record.js";

/**
 * @param {Room} room
 * @param {Report} report
 * @param {number} game The step at which it began.
 */
export function openReview(room, report, game) {
  const portraits = portraitsIn(report, room.view.seats);
  const tokenOf = tokensOf(portraits);
  const bar = html("progress", { max: 1, value: 0 });
  const working = html("label", { class: "working" }, words.page_reviewing, bar);
  const [chart, swings, verdicts] = ["", "", ""].map(() => html("section", { class: "group" }));
  // What another device starts meanwhile must not go unseen.
  const { id } = room.view.log;
  const isOver = Boolean(room.view.game?.report);
  const body = html("div", { class: "review" }, working, chart, swings, verdicts);
  openSheet(
    words.page_review,
    body,
    () => (room.view.log.id === id && isOver === Boolean(room.view.game?.report)) || closeSheet(),
  );
  const closing = sheetClosing();

  /** @type {(summary: (Node | string)[], moves: number) => HTMLDetailsElement} */
  const boardFold = (summary, moves) =>
    lookBack(summary, () => room.ask({ type: "look_back", game, moves }, "table", closing), portraits);

  /** @param {Review} review */
  function draw(review) {
    const openSwing = (/** @type {number} */ index) => {
      const fold = swings.querySelectorAll("details")[index];
      fold.open = true;
      fold.scrollIntoView({ block: "start" });
    };
    const key = review.players.map(({ seat, name }) =>
      html("span", { class: "named" }, tokenOf(seat), html("bdi", {}, name)),
    );
    const heading = html("h3", {}, review.chart_heading);
    chart.replaceChildren(
      heading,
      chancesChart(review, tokenOf, openSwing),
      html("div", { class: "key" }, key),
      html("small", {}, review.note),
    );
    if (review.swings.length > 0 && !swings.hasChildNodes()) {
      const folds = review.swings.map(({ moves, change, cause }, index) => {
        const text = html("span", { class: "offer-text" }, html("b", {}, change), html("small", {}, cause));
        return boardFold([html("span", { class: "place" }, String(index + 1)), text], moves);
      });
      swings.append(html("h3", {}, review.swings_heading), ...folds);
    }
    if (review.players_heading === null) return;
    const parts = [
      html("h3", {}, review.players_heading),
      ...review.players.map((player) => verdict(player, tokenOf)),
      review.moments_heading && html("h3", {}, review.moments_heading),
      ...review.moments.map(moment),
      diceFold(review.dice, tokenOf),
      recordFold(),
      button("", [icon("send"), words.page_share_result], () => sharePicture(report, review).catch(complain)),
    ];
    verdicts.append(...parts.flatMap((part) => part || []));
  }

  /** @param {MomentReview} moment */
  function moment({ moves, seat, is_by_bot, text, advice }) {
    const again = (/** @type {boolean} */ alone) => () =>
      room.attempt({ type: "try_again", step: room.view.step, before: moves, alone });
    const mayTry = room.you.may.rematch && id === game && !is_by_bot;
    const hasCompany = room.view.seats.filter(({ is_bot }) => !is_bot).length > 1;
    const ways = [
      button("small", words.page_try_from_here, again(false)),
      hasCompany && button("small", words.page_try_alone, again(true)),
    ];
    return html(
      "div",
      { class: "finding moment" },
      html("p", { class: "named" }, tokenOf(seat), html("b", {}, text)),
      html("p", {}, advice),
      boardFold([words.page_see_board], moves),
      mayTry && html("div", { class: "buttons" }, ways),
    );
  }

  async function follow() {
    for (let seen = 0; bar.value < 1; ) {
      const { progress, edition, review } = await room.ask({ type: "review", game, seen }, "review", closing);
      [seen, bar.value] = [edition, progress];
      if (review) draw(review);
    }
    working.remove();
  }

  fillFrom(working, follow(), () => null);
}

/** @type {(player: PlayerReview, tokenOf: TokenOf) => HTMLElement} */
function verdict({ seat, verdict: said, shares, remarks }, tokenOf) {
  return html(
    "div",
    { class: "finding" },
    html("p", { class: "named" }, tokenOf(seat), html("b", {}, said)),
    shares.length > 0 && factList(shares),
    remarks.map((remark) => html("p", {}, remark)),
  );
}

/** @type {(dice: Dice, tokenOf: TokenOf) => HTMLElement} */
function diceFold({ heading, verdict: said, players, totals }, tokenOf) {
  const throws = players.map((player) =>
    html("div", {}, html("p", { class: "named" }, tokenOf(player.seat), player.summary), throwsChart(player, totals)),
  );
  return html(
    "details",
    { class: "drawer" },
    html("summary", {}, heading),
    html("div", { class: "throws" }, html("b", {}, said), throws),
  );
}
