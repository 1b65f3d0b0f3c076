// What can be done with a whole board: playing it, trying it out, sending it and deleting it.

/** @import { Work } from "./work.js" */
import { linkField } from "../room/invitation.js";
import { sections } from "../ui/sections.js";
import { button, download, html } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { closeSheet, fillFrom, openSheet } from "../ui/sheet.js";
import { sharedUrl, words } from "../welcome.js";
import { newGame } from "./next-game.js";
import { discard, offerId, run } from "./shelf.js";

/** @param {Work} work */
export function play({ id, view }) {
  if (view && !view.board) notify(view.status, "trouble");
  else location.hash = newGame(offerId(id));
}

/** @param {Work} work */
export function openTrial({ design }) {
  const place = html("div", { class: "hint", role: "status" }, html("p", {}, words.page_trying));
  openSheet(words.page_try_it, place);
  fillFrom(place, run({ type: "try", design }, "sheet"), ({ sheet }) => sections(sheet));
}

/** @param {Work} work */
export function openSharing({ design }) {
  const place = html("div", { class: "invitation" });
  openSheet(words.page_send, place);
  const address = addressForOthers();
  fillFrom(place, run({ type: "export", design }, "export"), ({ toml, link }) => [
    html("p", {}, address ? words.page_link_advice : words.page_no_link),
    address && linkField(`${address}#board=${link}`),
    button("", words.page_export, () => download(`${design.name.trim()}.toml`, toml)),
    html("small", {}, words.page_board_file_advice),
  ]);
}

/** Where another device finds this page, if it can. Android opens a file at a `content:` address. */
function addressForOthers() {
  const { protocol, hostname, origin, pathname } = location;
  const isOnlyHere = /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost\.?)$/.test(hostname);
  return protocol.startsWith("http") && !isOnlyHere ? origin + pathname : sharedUrl;
}

/** @param {Work} work */
export function confirmDiscarding({ id, design }) {
  const remove = () => {
    discard(id);
    location.hash = "boards";
  };
  const answers = [button("", words.page_go_back, closeSheet), button("primary", words.page_delete, remove)];
  openSheet(words.page_delete_board_question, [html("b", {}, design.name), html("div", { class: "buttons" }, answers)]);
}
