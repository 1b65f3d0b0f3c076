// Shows a room's updates one after another, each on the screen that fits it, and at the pace of this device.

/** @import { Connection, Refusal } from "../connection.js" */
/** @import { LogEntry, Update } from "../types.js" */
/** @import { Screen } from "./room.js" */
import { seatCast } from "../art/token.js";
import { hear } from "../company/reactions.js";
import { showVote } from "../company/vote.js";
import { game } from "../game/game.js";
import { replacesTurn } from "../stage/turns.js";
import { lobby } from "../lobby/lobby.js";
import { result } from "../result/result.js";
import { keepAwake } from "../ui/awake.js";
import { showTitle } from "../ui/title.js";
import { button, fill, html, part, rescueFocus } from "../ui/dom.js";
import { closeSheet, refreshSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";
import { claimSeat, teller } from "./news.js";
import { Room } from "./room.js";
import { showTools } from "./tools.js";

/** At normal pace: how long a turn stays before the next replaces it, and the last turn before the result. */
const [BETWEEN_TURNS_MS, BEFORE_RESULT_MS] = [250, 1200];

const STEPS_IN_A_SHORT_BREAK = 2;

/**
 * @param {Connection} connection
 * @param {AbortSignal} leaving After this, the screen is someone else's.
 */
export function enter(connection, leaving) {
  const room = new Room(connection, redraw, () => (shown?.screen.hold ?? redraw)());
  const [{ pace }, tell] = [room, teller(room)];
  let showing = Promise.resolve();
  /** @type {{make: (room: Room) => Screen, logId: number, report: string, screen: Screen} | undefined} */
  let shown;
  let isActing = false;
  /** Whether something has happened that was not acted out. */
  let hasMissed = false;

  function redraw() {
    if (!shown || isActing || leaving.aborted) return;
    showTitle(room.you.heading, room.you.is_asked);
    showVote(room);
    showTools(room);
    shown.screen.update();
    refreshSheet();
  }

  /** @param {Update} update */
  async function show(update) {
    const { game: played, log, board } = update.room;
    const make = played ? (played.report ? result : game) : lobby;
    const report = JSON.stringify(played?.report);
    const isSameGame = shown?.logId === log.id;
    if (shown?.make === result && make !== result) await pace.waitUntilSeen();

    // Only a whole update brings the board again. What it tells is past, and is acted out only after a short break.
    const isFollowing = !board || update.room.step - room.view.step <= STEPS_IN_A_SHORT_BREAK;
    const act = isSameGame && isFollowing ? shown?.screen.act : undefined;
    const entries = room.newEntries(log);
    isActing = true;
    if (act && replacesTurn(entries, room.log.entries, room.view)) {
      await pace.waitUntilHeard();
      await pace.waitUntilSeen(pace.time(BETWEEN_TURNS_MS));
    }
    for (const entry of entries) {
      if (act && entry.told.gist && entry.kind !== "notice") await pace.waitUntilSeen();
      if (leaving.aborted) return;
      room.log.entries.push(entry);
      if (act && entry.kind !== "notice" && !pace.isHurried && !room.hasTapsWaiting) await act(entry.told);
    }
    isActing = false;
    if (leaving.aborted) return;
    hasMissed ||= Boolean(played) && (!act || (pace.isHurried && !room.isChanging && entries.length > 0));
    seatCast(update.room.seats);
    room.take(update);
    tell(shown ? entries : []);

    if (act && make === result) {
      redraw();
      await pace.waitUntilHeard();
      await pace.waitUntilSeen(pace.time(BEFORE_RESULT_MS));
    }
    if (leaving.aborted) return;
    if (!isSameGame || report !== shown?.report) {
      pace.cutShort();
      shown = { make, logId: log.id, report, screen: make(room) };
      replaceScreen(shown.screen.element);
      keepAwake(make === game);
    }
    // Drawing the whole screen for a step that only leads to the next would stall the motion.
    const [isBid, isOnly] = [
      entries.some(({ told }) => told.is_fleeting),
      entries.length > 0 && !entries.some(changesTable),
    ];
    if (pace.hurriesNext || (act && pace.backlog > 1 && isOnly && (isBid || room.awaitsBot))) return;
    redraw();
    if (hasMissed && pace.backlog === 1 && !room.awaitsBot) {
      hasMissed = false;
      if (make === game) room.askWhatChanged();
    }
  }

  /** @param {Update} update */
  function receive(update) {
    const isThrow = !update.room.board && update.room.log.entries.some(({ told }) => told.motions[0]?.type === "throw");
    room.company = update.company && { ...update.company, heardAt: performance.now() };
    pace.backlog += 1;
    pace.throws += Number(isThrow);
    showing = showing
      .then(() => show(update).catch(reportError))
      .then(() => {
        pace.throws -= Number(isThrow);
        pace.stepShown(room.awaitsBot);
      });
    return showing;
  }

  /** @param {Refusal} refusal */
  function isFinal({ kind, message }) {
    if (kind !== "gone" && shown) return false;
    pace.catchUp();
    showing = showing.then(() => {
      shown = undefined;
      giveUp(room, message);
    });
    return true;
  }

  connection.listen(receive, isFinal, (remark) => hear(room, remark));
  addEventListener("hashchange", () => claimSeat(room), { signal: leaving });
  leaving.addEventListener("abort", () => pace.catchUp());
  claimSeat(room);
}

/** @param {LogEntry} entry */
function changesTable({ kind, told }) {
  return kind !== "story" || told.ends_turn || told.motions.some(({ type }) => type === "pay" || type === "deed");
}

/** @param {HTMLElement} element */
export function replaceScreen(element) {
  closeSheet();
  keepAwake(false);
  part("screen").replaceChildren(element);
  part("screen").scrollTo(0, 0);
  rescueFocus(part("screen"));
}

/** @type {(room: Room, message: string) => void} */
function giveUp(room, message) {
  const ways = [room.homeLink(), button("primary", words.page_try_again, () => location.reload())];
  const panel = [html("h1", {}, words.page_sorry), html("p", {}, message), html("div", { class: "buttons" }, ways)];
  for (const place of ["tools", "vote"]) fill(part(place));
  showTitle();
  replaceScreen(html("div", { class: "column" }, html("section", { class: "panel" }, panel)));
}
