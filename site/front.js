// The site's front page: the games to go on with, and the new ones.

import { editorLink } from "../page/editor/route.js";
import { allOffers } from "../page/editor/shelf.js";
import { offerSummary } from "../page/lobby/offers.js";
import { frontBanner } from "../page/ui/banner.js";
import { button, html } from "../page/ui/dom.js";
import { openSheet } from "../page/ui/sheet.js";
import { words } from "../page/welcome.js";
import { callCore, refusal } from "./core.js";
import { gameList } from "./game-list.js";
import { Game } from "./games.js";
import { tell } from "./transport.js";

/** A game of 100,000 moves is smaller. A phone should not read a whole film to find that it is no save. */
const MOST_BYTES = 16 << 20;

/** @param {AbortSignal} leaving */
export async function frontPage(leaving) {
  const games = allOffers().map((offer) =>
    html("a", { class: "offer", href: `#new=${offer.id}&dice=thrown` }, offerSummary(offer)),
  );
  const banker = { id: "banker", title: words.page_have_board, blurb: words.page_have_board_advice, fit: "" };
  games.push(html("a", { class: "offer", href: "#new=business/boxed&dice=real" }, offerSummary(banker)));
  // With an `accept` for an ending that they do not know, phones grey out every file.
  const picker = html("input", { type: "file", hidden: true });
  picker.onchange = () => bringIn(picker);
  const others = [
    editorLink(),
    button("small", words.page_import, () => picker.click()),
    button("small", words.page_several_phones, explainSeveralPhones),
  ];
  return html(
    "div",
    { class: "front site" },
    frontBanner(words.page_site_advice),
    await gameList(leaving),
    html(
      "section",
      { class: "panel choosing" },
      html("h2", {}, words.page_choose_game),
      html("div", { class: "offers" }, games),
      html("div", { class: "buttons" }, others),
      picker,
    ),
  );
}

function explainSeveralPhones() {
  const command = html("code", { translate: "no" }, "pasa serve --lan");
  openSheet(words.page_several_phones, [html("p", {}, words.page_several_phones_how), command]);
}

/** @param {HTMLInputElement} picker */
async function bringIn(picker) {
  const [file] = picker.files ?? [];
  picker.value = "";
  if (!file) return;
  try {
    if (file.size > MOST_BYTES) throw refusal(words.page_file_too_large);
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal(words.page_file_unreadable)));
    const { written } = await callCore({ type: "import", file: file.name }, new Uint8Array(bytes));
    if (!written?.new_game) return;
    const game = Game.create(written.new_game);
    await game.append(written.text);
    location.hash = `game=${game.name}`;
  } catch (error) {
    tell(/** @type {Error} */ (error).message);
  }
}
