// The site's front page: the games to go on with, and the new ones.

/** @import { Offer } from "../page/types.js" */
import { newGame, realBoard } from "../page/editor/next-game.js";
import { editorLink } from "../page/editor/route.js";
import { keptBoards, offerOf } from "../page/editor/shelf.js";
import { bringCopyIn, keepingAdvice, keepingButton, keepOnSite } from "../page/keeping/advice.js";
import { isCopy } from "../page/keeping/copy.js";
import { fileButton } from "../page/keeping/file-button.js";
import { leadingFirst, offerSummary } from "../page/lobby/offers.js";
import { frontBanner } from "../page/ui/banner.js";
import { button, html } from "../page/ui/dom.js";
import { openSheet } from "../page/ui/sheet.js";
import { offers, words } from "../page/welcome.js";
import { refusal } from "./core.js";
import { gameList } from "./game-list.js";
import { loadGames } from "./games.js";
import { installing } from "./install.js";
import { copiedGames, takeSave } from "./keeping.js";
import { tell } from "./transport.js";

/** A game of 100,000 moves is smaller. A phone should not read a whole film to find that it is no save. */
const MOST_BYTES = 16 << 20;

keepOnSite({ games: copiedGames, installing });

/** @param {AbortSignal} leaving */
export async function frontPage(leaving) {
  const card = (/** @type {Offer} */ offer, /** @type {string} */ href) =>
    html("a", { class: "offer", href }, offerSummary(offer));
  const real = realBoard();
  const banker = {
    id: "banker",
    leads: false,
    title: words.page_have_board,
    blurb: words.page_have_board_advice,
    fit: real.title,
  };
  const address = (/** @type {Offer} */ offer) =>
    offers.includes(offer) ? `#new=${offer.id}&dice=thrown` : newGame(offer.id);
  const games = [
    ...leadingFirst([...offers, ...keptBoards().map(offerOf)], (offer) => card(offer, address(offer))),
    card(banker, `#new=${real.id}&dice=real`),
  ];
  const list = await gameList(leaving);
  // A server that has the site says where its rooms are.
  const { rooms } = document.documentElement.dataset;
  const others = [
    editorLink(),
    fileButton("small", words.page_import, bringIn),
    keepingButton(),
    rooms
      ? html("a", { class: "button small", href: `${rooms}#new` }, words.page_with_others)
      : button("small", words.page_several_phones, explainSeveralPhones),
  ];
  return html(
    "div",
    { class: "front site" },
    frontBanner(words.page_site_advice),
    list,
    await keepingAdvice(leaving, () => !list.hidden),
    html(
      "section",
      { class: "panel choosing" },
      html("h2", {}, words.page_choose_game),
      html("div", { class: "offers" }, games),
      html("div", { class: "buttons" }, others),
    ),
  );
}

function explainSeveralPhones() {
  const command = html("code", { translate: "no" }, "pasa serve --lan");
  openSheet(words.page_several_phones, [html("p", {}, words.page_several_phones_how), command]);
}

/** A save, or a copy of everything. @param {File} file */
async function bringIn(file) {
  if (await isCopy(file)) return bringCopyIn(file);
  try {
    if (file.size > MOST_BYTES) throw refusal(words.page_file_too_large);
    const bytes = await file.arrayBuffer().catch(() => Promise.reject(refusal(words.page_file_unreadable)));
    const game = await takeSave(await loadGames(), { file: file.name, save: new Uint8Array(bytes) });
    if (game) location.hash = `game=${game.name}`;
  } catch (error) {
    tell(/** @type {Error} */ (error).message);
  }
}
