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
/** Where this server has the site, if it does. @type {string | null} */
export let siteAddress = null;
/** Whether the saves here are one family's. */
export let hasRecord = false;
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
  const reply = await ask({ type: "welcome" }, "welcome");
  ({
    words,
    offers,
    bots,
    language,
    languages,
    shared_url: sharedUrl,
    site: siteAddress,
    has_record: hasRecord,
  } = reply);
  document.documentElement.lang = language;
  document.documentElement.classList.toggle("is-not-latin", reply.script !== "Latn");
  part("offline").textContent = words.page_offline;
}
