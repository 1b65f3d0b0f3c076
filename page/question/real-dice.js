// The faces of real dice: a row for each die, of which one face is tapped.

/** @import { Choice } from "../types.js" */
/** @import { Room } from "../room/room.js" */
import { html } from "../ui/dom.js";
import { complain } from "../ui/notices.js";
import { die } from "../ui/pieces.js";
import { words } from "../welcome.js";

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * @param {Room} room
 * @returns {(choice: Choice) => HTMLElement} Draws the rows. The last tap makes the throw.
 */
export function facePicker(room) {
  let picked = { step: -1, faces: /** @type {number[]} */ ([]) };

  return ({ faces: count }) => {
    const { step } = room.view;
    if (picked.step !== step) picked = { step, faces: Array(count).fill(0) };
    const { faces } = picked;

    /** @type {(index: number, face: number) => void} */
    function pick(index, face) {
      if (room.isChanging) return;
      faces[index] = face;
      if (faces.every(Boolean)) room.tap({ type: "dice", faces: [...faces] }, { type: "submit" }).catch(complain);
      else room.redraw();
    }

    const rows = faces.map((shown, index) => {
      const buttons = FACES.map((face) => {
        const state = { "aria-label": String(face), "aria-pressed": String(face === shown), "data-step": step };
        return html("button", { type: "button", onclick: () => pick(index, face), ...state }, die(face));
      });
      const label = index === 0 ? words.page_first_die : words.page_second_die;
      return html("div", { class: "faces", role: "group", "aria-label": label }, buttons);
    });
    return html("div", { class: "throwing" }, html("small", {}, words.page_your_dice), rows);
  };
}
