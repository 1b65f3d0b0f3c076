// What a device is told beside its screen: notices, what has happened to its own seats, and a result that it missed.

/** @import { LogEntry } from "../types.js" */
/** @import { Room } from "./room.js" */
import { recall, remember } from "../memory.js";
import { Refusal } from "../connection.js";
import { button, fill, html, part } from "../ui/dom.js";
import { announce, notify, notifyUntilPressed } from "../ui/notices.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";

/**
 * @param {Room} room
 * @returns {(entries: LogEntry[]) => void} To be called after each update, with its new entries.
 */
export function teller(room) {
  /** @type {number | undefined} */
  let noteOnShow;
  return (entries) => {
    const [{ game, last_result: last, log }, { note }] = [room.view, room.you];
    for (const { kind, step, told } of entries) {
      if (!told.gist || step === note?.step) continue;
      // The lobby shows its changes anyway.
      if (kind === "notice" && game) notify(told.gist.text);
      else announce(told.gist.text);
    }

    if (!note && noteOnShow) fill(part("lasting-notice"));
    if (!note) noteOnShow = undefined;
    if (note && note.step !== noteOnShow && note.step !== recall(`note:${room.name}`)) {
      noteOnShow = note.step;
      notifyUntilPressed(note.text, words.page_ok, () => remember(`note:${room.name}`, note.step));
    }

    if (last && last.id > (recall(`result:${room.name}`) ?? -1)) {
      notify([html("small", {}, words.page_last_game), " ", last.headline]);
      remember(`result:${room.name}`, last.id);
    }
    // An undo can take back an end that has been seen.
    if (game && !document.hidden) remember(`result:${room.name}`, game.report ? log.id : (last?.id ?? -1));
  };
}

/**
 * Takes over the seat whose code the address holds. The code stays there for as long as it may still work.
 * @param {Room} room
 */
export async function claimSeat(room) {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  if (!code) return;
  try {
    await room.change({ type: "claim", code, beside: false });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { kind, message } = error;
    if (kind === "unavailable") return notifyUntilPressed(message, words.page_try_again, () => claimSeat(room));
    if (kind === "unconfirmed") confirmClaim(room, code, message);
    else notify(message, "trouble");
  }
  history.replaceState(history.state, "", location.search);
}

/** @type {(room: Room, code: string, question: string) => void} */
function confirmClaim(room, code, question) {
  const take = () => room.attempt({ type: "claim", code, beside: true }).then(closeSheet);
  const answers = [button("primary", words.page_keep_as_is, closeSheet), button("", words.page_take_seat, take)];
  openSheet(words.page_take_seat_question, [html("p", {}, question), html("div", { class: "buttons" }, answers)]);
}
