// The question that the others are asked before an undo.

/** @import { Room } from "../room/room.js" */
import { button, fill, html, part } from "../ui/dom.js";
import { words } from "../welcome.js";

/** @param {Room} room */
export function showVote(room) {
  const vote = room.company?.vote;
  const answer = (/** @type {boolean} */ agrees) => () => room.attempt({ type: "vote", agrees });
  const answers = [
    vote?.is_asked && button("small", words.page_agree, answer(true)),
    (vote?.is_asked || room.you.is_host) && button("small", words.page_let_it_stand, answer(false)),
  ];
  fill(part("vote"), vote && html("p", { class: "notice named vote" }, html("span", {}, vote.text), answers));
}
