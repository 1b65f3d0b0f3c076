// The screen of a game that is over: its report, and the way to another.

/** @import { Report } from "../types.js" */
/** @import { Room, Screen } from "../room/room.js" */
import { reactButton } from "../company/reactions.js";
import { playAgain } from "../editor/next-game.js";
import { dismissTip } from "../ui/tips.js";
import { button, fill, html } from "../ui/dom.js";
import { announce, readingTime } from "../ui/notices.js";
import { sound } from "../audio/sounds.js";
import { words } from "../welcome.js";
import { reportPanels } from "./report.js";

/**
 * @param {Room} room
 * @returns {Screen}
 */
export function result(room) {
  const report = /** @type {Report} */ (room.view.game?.report);
  const next = html("section", { class: "bottom-panel" });
  dismissTip();
  announce(report.headline);
  room.pace.readAloud(report.headline);
  room.pace.linger(readingTime(report.headline + report.explanation[0]));
  sound("win");

  function update() {
    const { view, you } = room;
    const { rematch, reopen, undo } = you.may;
    const buttons = [
      rematch && button("primary", words.page_rematch, () => playAgain(room)),
      reopen &&
        button("", view.is_shared ? words.page_lobby : words.page_new_game, () => room.attempt({ type: "reopen" })),
      undo && button("", words.page_undo, () => room.attempt({ type: "undo", step: view.step })),
    ];
    const waiting = view.is_shared
      ? [html("p", { class: "waiting" }, you.status), reactButton(room, "small")]
      : room.homeLink();
    fill(next, reopen ? html("div", { class: "buttons" }, buttons) : waiting);
  }

  return { element: html("div", { class: "result" }, reportPanels(room, report, room.view.log.id), next), update };
}
