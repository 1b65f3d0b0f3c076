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

let openChooser = () => {};

/**
 * Whoever needs the button cannot read this language, so it shows a letter from each of several.
 * @param {() => unknown} showAgain Shows what the address names from scratch.
 * @param {(tag: string) => Promise<unknown>} tellCore If that fails, the language stays as it was.
 */
export function showLanguageSwitch(showAgain, tellCore) {
  /** @param {string} tag */
  async function choose(tag) {
    closeSheet();
    const before = chosenLanguage;
    chosenLanguage = tag;
    await tellCore(tag).catch((refusal) => {
      chosenLanguage = before;
      throw refusal;
    });
    remember("language", tag);
    await fetchWords();
    for (const notices of ["notices", "announcer"]) fill(part(notices));
    showLanguageSwitch(showAgain, tellCore);
    keepingTip(showAgain);
  }

  const row = (/** @type {LanguageOffer} */ { tag, name }) =>
    button(tag === language ? "primary" : "", name, () => choose(tag).catch(complain), { lang: tag, translate: "no" });
  openChooser = () =>
    openSheet(words.page_language, [
      html("div", { class: "languages" }, languages.map(row)),
      html("small", {}, words.page_model_written),
    ]);
  const letters = html("span", { translate: "no", "aria-hidden": "true" }, "Aअஅ");
  fill(
    part("language"),
    button("tool", [icon("globe"), letters, html("span", { class: "unseen" }, words.page_language)], openChooser),
  );
}

/** For a front page, until a language has been chosen: the names of the others. */
export function otherLanguages() {
  const names = languages
    .filter(({ tag }) => tag !== language)
    .map(({ tag, name }) => html("span", { lang: tag }, name));
  return !chosenLanguage && button("quiet other-languages", names, () => openChooser(), { translate: "no" });
}
