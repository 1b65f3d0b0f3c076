// The language switch, which is in the top bar of every screen.

/** @import { LanguageOffer } from "../types.js" */
import { recall, remember } from "../memory.js";
import { fetchWords, language, languages, words } from "../welcome.js";
import { button, fill, html, part } from "./dom.js";
import { complain } from "./notices.js";
import { icon } from "./pieces.js";
import { closeSheet, openSheet } from "./sheet.js";
import { keepingTip } from "./tips.js";

/** The tag that was chosen here, if one was; otherwise the browser's languages count. Other tabs keep their own. */
export let chosenLanguage = recall("language");

/**
 * The button is called after another language, in that language: whoever needs it cannot read this one.
 * @param {() => unknown} showAgain Shows what the address names from scratch.
 * @param {(tag: string) => Promise<unknown>} [tellCore] For a core that does not ask at each request.
 */
export function showLanguageSwitch(showAgain, tellCore) {
  /** @param {string} tag */
  async function choose(tag) {
    closeSheet();
    chosenLanguage = tag;
    remember("language", tag);
    if (tag === language) return;
    await tellCore?.(tag);
    await fetchWords();
    for (const notices of ["notices", "announcer"]) fill(part(notices));
    showLanguageSwitch(showAgain, tellCore);
    keepingTip(showAgain);
  }

  const row = (/** @type {LanguageOffer} */ { tag, name }) =>
    button(`large ${tag === language ? "primary" : ""}`, name, () => choose(tag).catch(complain), {
      lang: tag,
      translate: "no",
    });
  const open = () => openSheet(words.page_language, languages.map(row));
  const other = languages.find(({ tag }) => tag !== language);
  const label = other && html("span", { lang: other.tag, translate: "no" }, other.name);
  fill(part("language"), label && button("tool", [icon("globe"), label], open, { title: words.page_language }));
}
