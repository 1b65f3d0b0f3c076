// Shows a room's steps one after another, each on the screen that fits it.

/** @import { Catalogue, Message, Screen, View } from "../types.js" */
import { announce, toast } from "../alerts.js";
import { Refusal } from "../api.js";
import { closing } from "../closing/closing.js";
import { fill, part, pause } from "../dom.js";
import { lobby } from "../lobby/lobby.js";
import { closeSheet, refreshSheet } from "../sheet.js";
import { table } from "../table/table.js";
import { Connection } from "./connection.js";
import { gist } from "./log.js";
import { Room, attempt } from "./room.js";
import { tools } from "./tools.js";

/** A page that is further behind than this skips to the present. */
const MOST_ACTED_OUT = 8;
/** What has happened can be read for this long before a bot's move replaces it. */
const READING_MS = 1300;
/** The last move stays on the board for this long before the report. */
const LAST_LOOK_MS = 1500;

const SCREENS = { lobby, table, closing };

/**
 * @param {string} name
 * @param {Catalogue} catalogue
 * @param {(message: string) => void} giveUp
 */
export function enter(name, catalogue, giveUp) {
  const room = new Room(name, catalogue);
  /** The first is being shown. @type {Message[]} */
  const waiting = [];
  /** @type {{kind: keyof typeof SCREENS, screen: Screen} | undefined} */
  let shown;
  let shownAt = 0;

  const connection = new Connection(room, {
    onMessage(message) {
      if (waiting.push(message) === 1) showWaiting();
    },
    onPresence(away) {
      const isNews = String(away.sort()) !== String(room.away);
      room.away = away;
      if (isNews && waiting.length === 0) update();
    },
    onStatus(trouble) {
      const isFinal = trouble && (trouble.status === 404 || (trouble.status === 503 && !shown));
      const status = trouble?.status === 0 ? "Offline. Nothing is lost. Reconnecting…" : trouble?.message;
      const text = isFinal ? "" : (status ?? "");
      if (part("offline").textContent !== text) part("offline").textContent = text;
      if (!isFinal) return;
      connection.close();
      giveUp(trouble.message);
    },
  });

  function update() {
    shown?.screen.update();
    refreshSheet();
  }

  async function showWaiting() {
    try {
      for (; waiting.length > 0; waiting.shift()) await show(waiting[0]);
    } catch (error) {
      [waiting.length, shown] = [0, undefined];
      connection.startAfresh();
      if (!(error instanceof Refusal)) throw error;
    }
  }

  /** @param {Message} message */
  async function show(message) {
    const isLive = !message.recap && !document.hidden && waiting.length <= MOST_ACTED_OUT;
    const kind = kindOf(message);
    if (isLive && message.events[0]?.type === "answer") await pause(shownAt + READING_MS - performance.now());
    if (isLive && message.started) await shown?.screen.perform?.(message.events);
    room.take(message);
    if (!message.recap) tell(message);
    if (isLive && kind === "closing" && shown?.kind === "table") {
      update();
      await pause(LAST_LOOK_MS);
    }
    if (kind !== shown?.kind || message.recap) {
      shown = undefined;
      // What a screen loads is about the room as it is now, so one that is out of date already is skipped.
      if (waiting.some((later) => kindOf(later) !== kind)) return;
      shown = { kind, screen: await SCREENS[kind](room) };
      closeSheet();
      fill(part("tools"), tools(room));
      fill(part("screen"), shown.screen.element);
      scrollTo(0, 0);
    }
    update();
    shownAt = performance.now();
  }

  function claimSeat() {
    const code = new URLSearchParams(location.hash.slice(1)).get("code");
    if (!code) return;
    history.replaceState(null, "", location.search);
    attempt(room.takeSeat("page", "claim", { code }));
  }

  room.onSeated = update;
  addEventListener("hashchange", claimSeat);
  claimSeat();
}

/** @param {View} view */
function kindOf(view) {
  if (view.end) return "closing";
  return view.started ? "table" : "lobby";
}

/**
 * What the host or the server did is shown to everyone. In the lobby, it can be seen anyway.
 * @param {Message} message
 */
function tell({ events, started }) {
  for (const event of events) {
    const isNews = event.kind === "notice" || event.kind === "undo";
    if (isNews && started) toast(gist(event));
    else if (event.text && event.kind !== "turn_end") announce(gist(event));
  }
}
