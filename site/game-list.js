// The front page's list of the games in this browser.

/** @import { Reply } from "../page/types.js" */
import { recordFold } from "../page/result/record.js";
import { button, fill, html } from "../page/ui/dom.js";
import { closeSheet, openSheet } from "../page/ui/sheet.js";
import { language, words } from "../page/welcome.js";
import { callCore, inTurn } from "./core.js";
import { Game, listGames, otherTabs } from "./games.js";
import { tell } from "./transport.js";

/** Each game that is listed has to be played again, so the list starts short. That also keeps new games in view. */
const [FIRST_SHOWN, MORE_SHOWN] = [2, 20];

/** @typedef {Omit<Extract<Reply, {type: "summary"}>, "type">} Summary */

/** @param {AbortSignal} leaving */
export async function gameList(leaving) {
  const list = html("div", { class: "group" });
  const element = html("section", { class: "panel games" }, list, recordFold());
  let shown = FIRST_SHOWN;

  async function draw() {
    const listed = await inTurn(listGames);
    const rows = await Promise.all(listed.slice(0, shown).map((listing) => row(listing, draw)));
    element.hidden = listed.length === 0;
    fill(
      list,
      html("h2", {}, words.page_your_games),
      html("ul", { class: "offers" }, rows),
      listed.length > shown && button("quiet", words.page_more_games, showMore),
    );
  }

  function showMore() {
    shown += MORE_SHOWN;
    draw();
  }

  otherTabs.addEventListener("message", draw, { signal: leaving });
  await draw();
  return element;
}

/** @type {(listing: {name: string, played: number}, redraw: () => void) => Promise<HTMLElement | null>} */
async function row({ name, played }, redraw) {
  const game = await Game.load(name);
  if (!game) return null;
  const summary = await callCore({ type: "describe" }, game.text).then(
    ({ reply }) => /** @type {Summary} */ (reply),
    ({ message }) => ({ title: name, players: message, result: null }),
  );
  const locales = [...navigator.languages.filter((tag) => tag.split("-")[0] === language), language];
  const when = new Date(played).toLocaleString(locales, { dateStyle: "medium", timeStyle: "short" });
  const text = html(
    "span",
    { class: "offer-text" },
    html("b", {}, summary.title, " ", !game.isStored && html("span", { class: "tag" }, words.page_unstored)),
    html("small", {}, summary.players),
    html("small", {}, summary.result ?? when),
  );
  const action = summary.result ? words.page_see_result : words.page_go_on;
  return html(
    "li",
    { class: "offer listed" },
    text,
    html(
      "div",
      { class: "buttons" },
      html("a", { class: `button small ${summary.result ? "" : "primary"}`, href: `#game=${name}` }, action),
      button("small", words.page_more, () => openActions(game, summary, redraw)),
    ),
  );
}

/** @type {(game: Game, summary: Summary, redraw: () => void) => void} */
function openActions(game, { title, players }, redraw) {
  const remove = () =>
    game
      .delete()
      .finally(closeSheet)
      .then(redraw, () => tell(words.page_not_deleted));
  const confirm = () => {
    const answers = [button("", words.page_go_back, closeSheet), button("primary", words.page_delete, remove)];
    const about = [html("b", {}, title), html("p", {}, players)];
    openSheet(words.page_delete_question, [...about, html("div", { class: "buttons" }, answers)]);
  };
  openSheet(title, [
    html("p", {}, players),
    html("a", { class: "button", href: `#replay=${game.name}` }, words.page_replay),
    button("", words.page_export, () => game.download()),
    html("small", {}, words.page_export_advice),
    button("", words.page_delete, confirm),
  ]);
}

/** A save at a time, so that a game that is open need not wait for them all. */
export async function askRecord() {
  const tallies = [];
  for (const { name } of await listGames()) {
    const { reply } = await callCore({ type: "tally" }, (await Game.load(name))?.text);
    if (reply?.type === "tally" && reply.tally) tallies.push(reply.tally);
  }
  return /** @type {never} */ ((await callCore({ type: "record", tallies })).reply);
}
