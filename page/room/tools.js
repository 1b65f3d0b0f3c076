// The buttons in the top bar, and the sheets that only show something.

/** @import { Room } from "./room.js" */
import { button, fill, html, isOutdated, part } from "../ui/dom.js";
import { icon } from "../ui/pieces.js";
import { sections } from "../ui/sections.js";
import { closeSheet, fillFrom, openSheet, sheetClosing } from "../ui/sheet.js";
import { sound, stopSounds } from "../audio/sounds.js";
import { setReadingAloud, speak } from "../audio/speech.js";
import { recall, remember } from "../memory.js";
import { words } from "../welcome.js";
import { openLog } from "./log.js";
import { openMenu } from "./menu.js";

/** @type {Room | undefined} */
let toolsFor;

/** @param {Room} room */
export function showTools(room) {
  // Another screen may have emptied them.
  const isGone = !part("tools").hasChildNodes() || room !== toolsFor;
  toolsFor = room;
  const shown = [Boolean(room.view.game), recall("quiet"), recall("readsAloud")];
  if (isOutdated(part("tools"), shown) || isGone) fill(part("tools"), tools(room));
}

/** @param {Room} room */
function tools(room) {
  /** @type {(name: string, label: string, open: () => void) => HTMLElement} */
  const tool = (name, label, open) => button("tool", [icon(name), label], open);
  /** @type {(id: string, label: string, isOn: boolean, icons: string[], flip: () => unknown) => HTMLElement} */
  const flipper = (id, label, isOn, [on, off], flip) =>
    button("tool", [icon(isOn ? on : off), label], () => Promise.resolve(flip()).then(() => showTools(room)), {
      id,
      "aria-pressed": String(isOn),
    });
  const isAloud = Boolean(recall("readsAloud"));
  const inGame = [
    flipper("sound", words.page_sound, !recall("quiet"), ["sound", "silent"], flipSound),
    flipper("aloud", words.page_read_aloud, isAloud, ["voice", "muted"], () => flipReading(room)),
    tool("log", words.page_log, () => openLog(room)),
  ];
  return [
    ...(room.view.game ? inGame : []),
    tool("rules", words.page_rules, () => openRules(room)),
    tool("more", words.page_menu, () => openMenu(room)),
  ];
}

function flipSound() {
  remember("quiet", !recall("quiet"));
  stopSounds();
  sound("coin");
}

/** @param {Room} room */
async function flipReading(room) {
  await setReadingAloud(!recall("readsAloud"));
  const guide = room.you.is_asked && room.view.game?.guide;
  if (guide) speak(guide);
}

/** They are asked for again at each step, since in a lobby they change. @param {Room} room */
function openRules(room) {
  let step = -1;
  openSheet(words.page_rules, null, (body) => {
    if (step !== room.view.step) fillFrom(body, room.ask({ type: "rules" }, "sheet"), ({ sheet }) => sections(sheet));
    step = room.view.step;
  });
}

/** @param {Room} room */
export function openHint(room) {
  const { step } = room.view;
  const body = html("div", { class: "hint", role: "status" }, html("p", {}, words.page_thinking));
  openSheet(words.page_hint, body, () => room.view.step === step || closeSheet());
  fillFrom(body, room.ask({ type: "hint" }, "sheet", sheetClosing()), ({ sheet }) => sections(sheet));
}
