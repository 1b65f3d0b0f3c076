// What is the same in every room, in the reader's language. It is there once `begin` has been called.

/** @import { Send } from "./connection.js" */
/** @import { BotOffer, Offer, Words } from "./types.js" */
import { part } from "./ui/dom.js";
import { guardTaps } from "./ui/taps.js";

export let words = /** @type {Words} */ ({});
/** @type {Offer[]} */
export let offers = [];
/** @type {BotOffer[]} */
export let bots = [];

/** For the requests that need no room. @type {Send} */
export let ask;

/** The styles know whether the browser is too old, and say so. */
export function isSupported() {
  return part("old-browser").offsetHeight === 0;
}

/** @param {Send} send */
export async function begin(send) {
  guardTaps();
  ask = send;
  const welcome = await send({ type: "welcome" }, "welcome");
  ({ words, offers, bots } = welcome);
  document.documentElement.lang = welcome.language;
}
