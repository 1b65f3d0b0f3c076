// What is the same in every room, in the reader's language. It is there once `begin` has been called.

/** @import { Send } from "./connection.js" */
/** @import { BotOffer, LanguageOffer, Offer, Words } from "./types.js" */
import { part } from "./ui/dom.js";
import { guardTaps } from "./ui/taps.js";

export let words = /** @type {Words} */ ({});
/** @type {Offer[]} */
export let offers = [];
/** @type {BotOffer[]} */
export let bots = [];
/** The tag of the one that is being read. */
export let language = "";
/** @type {LanguageOffer[]} */
export let languages = [];

/** Where other devices reach this server, if they can. @type {string | null} */
export let sharedUrl = null;
/** For the requests that need no room. @type {Send} */
export let ask;

/** The styles know whether the browser is too old, and say so. */
export function isSupported() {
  return part("old-browser").offsetHeight === 0;
}

/** @param {Send} send */
export function begin(send) {
  guardTaps();
  ask = send;
  return fetchWords();
}

/** In the language that requests are now answered in. */
export async function fetchWords() {
  ({ words, offers, bots, language, languages, shared_url: sharedUrl } = await ask({ type: "welcome" }, "welcome"));
  document.documentElement.lang = language;
  part("offline").textContent = words.page_offline;
}
