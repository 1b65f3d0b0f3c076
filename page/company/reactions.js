// What players say to each other: a few pictures and set phrases, which each phone reads in its own language.

/** @import { Remark } from "../connection.js" */
/** @import { Room } from "../room/room.js" */
/** @import { Reaction } from "../types.js" */
import { token } from "../art/token.js";
import { sound } from "../audio/sounds.js";
import { recall, remember } from "../memory.js";
import { button, html, part } from "../ui/dom.js";
import { toggle } from "../ui/form.js";
import { announce, complain, notify } from "../ui/notices.js";
import { icon } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";

/** A phrase has none. @type {Record<Reaction, string>} */
const PICTURES = {
  laugh: "😂",
  clap: "👏",
  shock: "😱",
  tears: "😭",
  party: "🎉",
  thanks: "🙏",
  well_played: "",
  bad_luck: "",
  your_turn: "",
  one_minute: "",
  deal: "",
  again: "",
};
const SHOWN_MS = 3500;
const MARGIN_PX = 6;

/** @type {(room: Room, look: string) => HTMLElement | null} */
export function reactButton(room, look) {
  const mayReact = room.view.is_shared && room.you.is_seated;
  return mayReact ? button(`${look} react`, [icon("react"), words.page_react], () => openReactions(room)) : null;
}

export function reactionsSwitch() {
  const onchange = () => remember("noReactions", !recall("noReactions"));
  return toggle(words.page_show_reactions, !recall("noReactions"), { onchange, id: "reactions" });
}

/** @param {Room} room */
function openReactions(room) {
  const send = (/** @type {Reaction} */ reaction) => () => {
    closeSheet();
    room.ask({ type: "react", reaction }, "done").catch(complain);
  };
  const buttons = /** @type {Reaction[]} */ (Object.keys(PICTURES)).map((reaction) => {
    const [picture, name] = [PICTURES[reaction], words[`page_react_${reaction}`]];
    return button(picture ? "picture" : "phrase", picture || name, send(reaction), { "aria-label": name });
  });
  openSheet(words.page_react, html("div", { class: "reactions" }, buttons));
}

/** @type {(room: Room, remark: Remark) => void} */
export function hear(room, remark) {
  if (remark.type === "aside") return notify(remark.text);
  const [{ seat, reaction }, speaker] = [remark, room.view.seats?.[remark.seat]];
  if (!speaker || (recall("noReactions") && !room.you.seats[seat].is_own)) return;
  const [picture, said] = [PICTURES[reaction], words[`page_react_${reaction}`]];
  const bubble = html(
    "div",
    { class: `bubble seat-${seat}` },
    token(seat),
    picture ? html("span", { class: "picture" }, picture) : said,
  );
  part("flights").querySelector(`.bubble.seat-${seat}`)?.remove();
  part("flights").append(bubble);
  place(bubble, document.querySelector(`.player.seat-${seat}`) ?? part("alerts"));
  announce(`${speaker.name}: ${said}`);
  sound("coin");
  setTimeout(() => bubble.remove(), SHOWN_MS);
}

/** Under its speaker, on the screen, and clear of the other bubbles. @type {(bubble: HTMLElement, speaker: Element) => void} */
function place(bubble, speaker) {
  const [{ x, width, bottom }, own] = [speaker.getBoundingClientRect(), bubble.offsetWidth];
  const left = Math.max(MARGIN_PX, Math.min(x + (width - own) / 2, innerWidth - own - MARGIN_PX));
  const others = [...part("flights").querySelectorAll(".bubble")].filter((other) => other !== bubble);
  const above = others
    .map((other) => other.getBoundingClientRect())
    .filter((box) => box.left < left + own && left < box.right);
  const top = Math.max(0, bottom, ...above.map((box) => box.bottom)) + MARGIN_PX;
  Object.assign(bubble.style, { left: `${left}px`, top: `${top}px` });
}
