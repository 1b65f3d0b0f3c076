// All about one player: their notes, their title cards and their figures.

/** @import { Room } from "../room/room.js" */
import { recall } from "../memory.js";
import { fill, html } from "../ui/dom.js";
import { banknote, factList } from "../ui/pieces.js";
import { fillFrom, openSheet } from "../ui/sheet.js";
import { deedButton } from "../board/cards.js";

/** @type {(room: Room, seat: number) => void} */
export function openWallet(room, seat) {
  const [held, figures] = [html("div", { class: "wallet" }), html("div")];
  let step = -1;
  openSheet(room.view.seats[seat].name, [held, figures], () => {
    const player = room.view.game?.table.players[seat];
    if (!player || step === room.view.step) return;
    step = room.view.step;
    const { notes = [], sites = [] } = player.wallet ?? {};
    const bundles = notes.map((bundle) =>
      html("li", { class: bundle.count === 0 && "is-empty" }, banknote(bundle), ` ×${bundle.count}`),
    );
    const deeds = sites.map((position) => deedButton(room, position));
    fill(
      held,
      html("p", {}, player.whereabouts),
      bundles.length > 0 && (!room.view.has_real_dice || recall("notes")) && html("ul", { class: "notes" }, bundles),
      deeds.length > 0 && html("div", { class: "deeds" }, deeds),
    );
    fillFrom(figures, room.ask({ type: "show" }, "sheet"), ({ sheet }) => factList(sheet.sections[seat].facts));
  });
}
