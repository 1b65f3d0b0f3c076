// A first game explains each new thing once, in a row of its own under the top bar.

/** @import { Tip } from "../types.js" */
import { recall, remember } from "../memory.js";
import { button, fill, html, part } from "./dom.js";
import { readingTime } from "./notices.js";
import { speak } from "../audio/speech.js";
import { words } from "../welcome.js";

/** A child who cannot read will not dismiss it, so it also goes by itself. */
const LINGER_MS = 20_000;

/** @type {Tip | undefined} */
let shown;
let timer = 0;
/** Until then, what else is new waits for the next time that it happens. */
let readAt = 0;

/** @param {Tip | null | undefined} tip */
export function explain(tip) {
  const seen = recall("tipsSeen") ?? [];
  if (!tip || seen.includes(tip) || recall("noTips") || document.hidden || performance.now() < readAt) return;
  remember("tipsSeen", [...seen, tip]);
  show(tip);
}

/** Keeps the tip on show through a change of language, and tells it in the new one. @param {() => unknown} change */
export function keepingTip(change) {
  const tip = shown;
  change();
  if (tip) show(tip);
}

/** @param {Tip} tip */
function show(tip) {
  const text = words[`page_tip_${tip}`];
  const ways = [
    button("small", words.page_ok, dismissTip),
    button("quiet", words.page_no_more_tips, () => setTips(false)),
  ];
  dismissTip();
  fill(part("tip"), html("div", { class: "notice tip" }, html("p", {}, text), ways));
  speak(text);
  shown = tip;
  [timer, readAt] = [setTimeout(dismissTip, LINGER_MS), performance.now() + readingTime(text)];
}

export function dismissTip() {
  clearTimeout(timer);
  [shown, readAt] = [undefined, 0];
  fill(part("tip"));
}

/** Turned on again, they start afresh, for the next newcomer. @param {boolean} areOn */
export function setTips(areOn) {
  remember("noTips", !areOn);
  if (areOn) remember("tipsSeen", []);
  dismissTip();
}
