// A button that lets someone choose a file.

import { button, html } from "../ui/dom.js";

/** @type {(look: string, label: string, take: (file: File) => unknown) => HTMLElement} */
export function fileButton(look, label, take) {
  // With an `accept` for an ending that they do not know, phones grey out every file.
  const picker = html("input", { type: "file", hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (file) take(file);
  };
  return html(
    "span",
    { class: "file-button" },
    button(look, label, () => picker.click()),
    picker,
  );
}
