// The faces of real dice, in a game that is played with them.

import { html } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { die } from "../ui/pieces.js";
import { closeSheet, openSheet } from "../ui/sheet.js";
import { words } from "../welcome.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** @type {(count: number, give: (faces: number[]) => Promise<void>) => void} */
export function askForFaces(count, give) {
  const rows = Array.from({ length: count }, (_, index) => {
    const faces = FACES.map((value) => {
      const radio = html("input", { type: "radio", name: index, value, required: true, "aria-label": value });
      return html("label", { class: "offer" }, die(value), radio);
    });
    return html("fieldset", { class: "faces", "aria-label": words.page_die }, faces);
  });
  const submit = (/** @type {Record<string, string>} */ faces) => {
    closeSheet();
    return give(Object.values(faces).map(Number));
  };
  openSheet(words.page_your_dice, form(rows, words.page_ok, submit));
}
